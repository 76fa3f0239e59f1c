/** Thin wrappers over OpenGL 4.1 that own, count and check what they make. They know nothing of the game. */
package sirocco.render.gl;
