/** The renderer: it turns the level and each frame's scene into pixels, through a list of passes. Only this subsystem calls OpenGL or GLFW. */
package sirocco.render;
