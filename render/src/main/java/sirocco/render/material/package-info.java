/**
 * The generated surfaces: the table of their properties, their textures, and the binding of both for
 * {@code material/material.glsl}. Only {@code MaterialTextures} touches OpenGL.
 */
@NullMarked
package sirocco.render.material;

import org.jspecify.annotations.NullMarked;
