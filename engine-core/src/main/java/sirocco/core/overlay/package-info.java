/** The flat picture over the game, as a list of quads, with a canvas that lays out shapes and text. It calls no OpenGL. */
@NullMarked
package sirocco.core.overlay;

import org.jspecify.annotations.NullMarked;
