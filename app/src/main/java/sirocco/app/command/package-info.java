/** The game's commands and their flags, and the loops that run them. It decides what to start, and leaves how to the wiring. */
package sirocco.app.command;
