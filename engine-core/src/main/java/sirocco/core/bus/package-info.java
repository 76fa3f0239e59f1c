/** The single-threaded bus that carries events and queries. The topics themselves are in the vocabulary. */
@NullMarked
package sirocco.core.bus;

import org.jspecify.annotations.NullMarked;
