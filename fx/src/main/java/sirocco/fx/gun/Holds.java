package sirocco.fx.gun;

import sirocco.fx.hand.Grasp;

/**
 * The hands on a gun, in its space.
 *
 * @param firing the right hand, with a finger on the trigger
 * @param support the left hand at rest
 * @param magazine the left hand on the seated magazine
 * @param handle the left hand on whatever chambers a round, before it is pulled
 */
public record Holds(Grasp firing, Grasp support, Grasp magazine, Grasp handle) {}
