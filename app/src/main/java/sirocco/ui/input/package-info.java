/** Turns keys, mouse and gamepad into the inputs of a match, by the player's bindings. It also holds the line on which the rest of the ui sends its requests. */
@NullMarked
package sirocco.ui.input;

import org.jspecify.annotations.NullMarked;
