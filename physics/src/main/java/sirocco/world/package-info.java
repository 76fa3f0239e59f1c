/**
 * The layout of the market town, generated with integers: brushes, placements, spawns, objectives and named areas. It
 * touches engine-core alone and holds no state.
 */
package sirocco.world;
