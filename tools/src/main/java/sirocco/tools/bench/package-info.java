/** The benchmarks of logic and of the network, and the peer that they are set beside. They run the real server and clients. */
package sirocco.tools.bench;
