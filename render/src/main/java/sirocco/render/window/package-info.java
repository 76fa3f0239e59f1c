/** The real window, with its keyboard, mouse, gamepads and monitors. With {@code display}, it is all that calls GLFW. */
@NullMarked
package sirocco.render.window;

import org.jspecify.annotations.NullMarked;
