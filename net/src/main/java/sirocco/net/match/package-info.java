/**
 * A match as a stream of sealed ticks: running it, saving it and summing it up. The server, the clients and the replay
 * viewer all build on it, and it knows none of them.
 */
@NullMarked
package sirocco.net.match;

import org.jspecify.annotations.NullMarked;
