/**
 * Decides which particles, clouds, flashes and decals a frame has. It hears bus events and reads the snapshot, and
 * touches nothing else but the scene that it fills.
 */
@NullMarked
package sirocco.fx.effects;

import org.jspecify.annotations.NullMarked;
