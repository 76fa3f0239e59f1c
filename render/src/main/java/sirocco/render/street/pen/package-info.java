/**
 * The drawing tools: a pen, its shapes, paints, curves and letters. It knows nothing of levels.
 */
@NullMarked
package sirocco.render.street.pen;

import org.jspecify.annotations.NullMarked;
