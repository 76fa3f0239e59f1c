/** Turns keys, mouse and gamepad into the inputs of a match, by the player's bindings. It reads devices and settings only. */
@NullMarked
package sirocco.ui.input;

import org.jspecify.annotations.NullMarked;
