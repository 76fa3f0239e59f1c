/** The last pass: it draws the overlay's quads and distance-field text in one call. It also shows the loading screen. */
@NullMarked
package sirocco.render.overlay;

import org.jspecify.annotations.NullMarked;
