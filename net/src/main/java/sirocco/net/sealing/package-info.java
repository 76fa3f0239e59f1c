/**
 * What goes into a server's sealed ticks: people's inputs and view lag, the bots', and the commands that seat them. It
 * knows slots, and no connections or rooms.
 */
@NullMarked
package sirocco.net.sealing;

import org.jspecify.annotations.NullMarked;
