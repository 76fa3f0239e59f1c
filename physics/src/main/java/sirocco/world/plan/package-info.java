/**
 * A map as a person or a generator writes it: plain records, in centimetres, that are read from and written to JSON.
 * It touches engine-core alone, and knows nothing of brushes.
 */
@NullMarked
package sirocco.world.plan;

import org.jspecify.annotations.NullMarked;
