/**
 * The medina theme: its facades, roofs, rooms, signs, landmarks and skyline. No other theme uses it.
 */
@NullMarked
package sirocco.render.street.medina;

import org.jspecify.annotations.NullMarked;
