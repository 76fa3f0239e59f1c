/** The window as plain data: its keys, mouse and gamepad, and how the player wants it shown. It touches nothing. */
@NullMarked
package sirocco.core.window;

import org.jspecify.annotations.NullMarked;
