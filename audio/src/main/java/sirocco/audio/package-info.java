/**
 * Sound: all of it synthesized as the game starts, and played through OpenAL Soft. It hears the bus and asks it about
 * the level, and nothing that it does reaches logic.
 */
@NullMarked
package sirocco.audio;

import org.jspecify.annotations.NullMarked;
