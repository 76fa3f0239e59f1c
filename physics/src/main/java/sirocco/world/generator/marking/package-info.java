/**
 * Chooses the spawns and markers of a furnished town. It measures sight and distance in the compiled level.
 */
@NullMarked
package sirocco.world.generator.marking;

import org.jspecify.annotations.NullMarked;
