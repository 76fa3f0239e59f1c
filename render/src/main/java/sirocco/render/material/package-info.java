/**
 * The generated surfaces: the table of their properties, the recipes of their textures, and the binding of both for
 * {@code material/material.glsl}. Only {@code MaterialLibrary} touches OpenGL.
 */
@NullMarked
package sirocco.render.material;

import org.jspecify.annotations.NullMarked;
