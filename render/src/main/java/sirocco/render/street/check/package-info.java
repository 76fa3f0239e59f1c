/**
 * Checks a built street against its level, for any plan and theme, without a display. It knows only the meshes and the
 * level, never how they were drawn.
 */
@NullMarked
package sirocco.render.street.check;

import org.jspecify.annotations.NullMarked;
