/**
 * Assembles subsystems into simulations and into a running game. The commands and the tools both start from here, so
 * that a capture or a test runs what a player runs.
 */
package sirocco.app.wiring;
