/** The real window, with its keyboard, mouse, gamepads and monitors. With the hidden offscreen one, it is all that calls GLFW. */
@NullMarked
package sirocco.render.window;

import org.jspecify.annotations.NullMarked;
