/** What there is to draw in a frame, as plain data with integer handles. {@code fx} fills it and {@code render} reads it. */
@NullMarked
package sirocco.core.scene;

import org.jspecify.annotations.NullMarked;
