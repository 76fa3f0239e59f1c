/** A match's whole mutable state: one array of longs behind named rows. Only logic writes it. */
@NullMarked
package sirocco.core.state;

import org.jspecify.annotations.NullMarked;
