/**
 * A player's end of a match: the link to the server, the confirmed and the predicted state, and the clock that keeps
 * them in step. It knows the server only by its packets, and shows the match through {@code net.view}.
 */
@NullMarked
package sirocco.net.client;

import org.jspecify.annotations.NullMarked;
