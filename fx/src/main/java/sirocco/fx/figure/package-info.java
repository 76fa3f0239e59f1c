/**
 * A soldier's pose: the skeleton, and the procedural walk, run, crouch, slide and aim that move it. It starts each frame
 * from the hit shapes, and asks the level only how high the ground is.
 */
package sirocco.fx.figure;
