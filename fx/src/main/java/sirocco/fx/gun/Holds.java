package sirocco.fx.gun;

import sirocco.fx.hand.Fingers;
import sirocco.fx.hand.Grasp;

/**
 * The hands on a gun, in its space.
 *
 * @param firing the right hand, with a finger on the trigger
 * @param support the left hand at rest
 * @param magazine the left hand on the seated magazine
 * @param handle the left hand on whatever chambers a round, before it is pulled
 * @param cover the left hand on the latch of a shut cover
 * @param knob the right hand on a bolt's knob, before it is lifted
 * @param round the left hand on a single round at the origin
 * @param offTrigger the right hand's fingers when the first lies along the frame
 */
public record Holds(
        Grasp firing,
        Grasp support,
        Grasp magazine,
        Grasp handle,
        Grasp cover,
        Grasp knob,
        Grasp round,
        Fingers offTrigger) {
    Holds supportedBy(Grasp other) {
        return new Holds(firing, other, magazine, handle, cover, knob, round, offTrigger);
    }
}
