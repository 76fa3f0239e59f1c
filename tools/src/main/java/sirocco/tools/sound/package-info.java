/**
 * The {@code sound} command, which writes the game's sounds and the mix of a real fight as files to hear and to look
 * at. It needs no audio device.
 */
@NullMarked
package sirocco.tools.sound;

import org.jspecify.annotations.NullMarked;
