/**
 * Makes a town's plan from its name, in integers. The stages are in the packages below: layout, building, furnishing and
 * marking. It touches engine-core and the rest of {@code world} alone.
 */
@NullMarked
package sirocco.world.generator;

import org.jspecify.annotations.NullMarked;
