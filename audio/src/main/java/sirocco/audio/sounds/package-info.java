/**
 * Every sound in the game, each as a recipe in the synthesizer's vocabulary with its level and range. Nothing here
 * plays anything or knows of the match.
 */
@NullMarked
package sirocco.audio.sounds;

import org.jspecify.annotations.NullMarked;
