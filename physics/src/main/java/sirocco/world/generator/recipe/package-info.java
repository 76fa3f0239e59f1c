/**
 * What the generator is given: the data files of sizes, sketches and styles, and its dice. It touches engine-core and
 * the plan's records alone.
 */
@NullMarked
package sirocco.world.generator.recipe;

import org.jspecify.annotations.NullMarked;
