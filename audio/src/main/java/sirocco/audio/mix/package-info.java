/**
 * Turns a schedule of sounds into OpenAL sources: distance, walls, reverb, and who gets a voice. It asks the bus about
 * the level, knows nothing of the match, and allocates nothing once it is made.
 */
@NullMarked
package sirocco.audio.mix;

import org.jspecify.annotations.NullMarked;
