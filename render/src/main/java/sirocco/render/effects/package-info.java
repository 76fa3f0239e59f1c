/**
 * Draws a scene's decals, particles and clouds, and paints their pictures. The passes remember nothing from one frame
 * to the next.
 */
@NullMarked
package sirocco.render.effects;

import org.jspecify.annotations.NullMarked;
