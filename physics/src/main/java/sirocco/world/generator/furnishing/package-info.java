/**
 * Puts cover, clutter, furniture and what hangs overhead into a town that is built. It keeps every way through open.
 */
@NullMarked
package sirocco.world.generator.furnishing;

import org.jspecify.annotations.NullMarked;
