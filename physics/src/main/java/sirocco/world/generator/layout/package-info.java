/**
 * Lays out a town's open ground on a coarse grid: first the fight, then the courts and short cuts between its lanes. It
 * knows nothing of houses or props.
 */
@NullMarked
package sirocco.world.generator.layout;

import org.jspecify.annotations.NullMarked;
