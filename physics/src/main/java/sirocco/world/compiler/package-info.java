/**
 * Compiles a plan to a level, in integers. It touches engine-core and the plan's records alone, and holds no state.
 */
@NullMarked
package sirocco.world.compiler;

import org.jspecify.annotations.NullMarked;
