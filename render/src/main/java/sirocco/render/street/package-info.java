/**
 * Turns a level into meshes and lamps, on the CPU, in the theme that the level names. It and the packages under it
 * read the level, never change it, and make no OpenGL call.
 */
@NullMarked
package sirocco.render.street;

import org.jspecify.annotations.NullMarked;
