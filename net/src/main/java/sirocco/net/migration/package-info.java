/**
 * How a game outlives its host: guests agree on a successor, and two hosts of one game become one again. It talks to the
 * other people's computers and reads the client's copy of the room, and leaves starting and ending servers to the session.
 */
@NullMarked
package sirocco.net.migration;

import org.jspecify.annotations.NullMarked;
