/**
 * The village theme: its houses, roofs, rooms, trees, farm gear, towers and valley. No other theme uses it.
 */
@NullMarked
package sirocco.render.street.village;

import org.jspecify.annotations.NullMarked;
