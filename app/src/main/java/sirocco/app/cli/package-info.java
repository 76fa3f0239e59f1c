/** What the game and the tools share on the command line: flags, exit statuses and output. It starts no subsystem. */
package sirocco.app.cli;
