/** The developers' and hosts' tools, a sub-package to each. They use the game's own wiring, and need no display. */
package sirocco.tools;
