/**
 * Maps: where they come from, and what their places are called. A map is a {@code plan}, which {@code compiler} turns into
 * a level. It touches engine-core alone.
 */
@NullMarked
package sirocco.world;

import org.jspecify.annotations.NullMarked;
