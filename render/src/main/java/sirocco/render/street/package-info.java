/**
 * Turns a level into the meshes of the market town, on the CPU. It reads the level, never changes it, and makes no
 * OpenGL call.
 */
package sirocco.render.street;
