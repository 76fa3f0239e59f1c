/**
 * Ways to move datagrams: UDP, memory, and a simulated link for tests and benchmarks. It knows nothing of what they
 * hold.
 */
@NullMarked
package sirocco.net.transport;

import org.jspecify.annotations.NullMarked;
