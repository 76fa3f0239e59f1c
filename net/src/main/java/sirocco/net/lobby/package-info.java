/**
 * The rules of a room's way from match to match: the lobby's places, the warm-up and the votes. It reads a match's state,
 * and knows nothing of sockets or threads.
 */
@NullMarked
package sirocco.net.lobby;

import org.jspecify.annotations.NullMarked;
