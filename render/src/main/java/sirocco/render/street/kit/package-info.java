/**
 * What every theme shares: how a level's pieces become chunks, and its ground, floors, stairs and walls. It knows a
 * theme only as a {@code ThemeDressing}.
 */
@NullMarked
package sirocco.render.street.kit;

import org.jspecify.annotations.NullMarked;
