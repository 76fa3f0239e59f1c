/** Where the log goes: the terminal and a file for each run, neither of which can hold up whoever logs. */
package sirocco.app.log;
