/**
 * The game's entry point, and in its sub-packages the wiring and the command line. This is the one place that may name
 * every subsystem.
 */
package sirocco.app;
