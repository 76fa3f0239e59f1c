/**
 * Turns a layout into a plan's ground, houses and blocks. It reads the layout and the recipe, and writes parts.
 */
@NullMarked
package sirocco.world.generator.building;

import org.jspecify.annotations.NullMarked;
