package sirocco.core.event;

import sirocco.core.math.Vec;

/**
 * Something that happened in a match. Topic, actor and counter together identify it: a tick that is run again gives the
 * same three, and no other event does, which is how a prediction's effects play only once.
 */
public abstract class MatchEvent {
    /** The slot of the player who caused it. */
    public int actor;

    /** Grows with each of the actor's events on this topic. */
    public int counter;

    /** Where it happened. */
    public final Vec point = new Vec();
}
