package sirocco.core.event;

import sirocco.core.level.Surface;

/** Feet met, or left, a surface. */
public final class Footfall extends MatchEvent {
    public Surface surface = Surface.SAND;

    /** Along the ground for a step or a slide, downward for a landing. */
    public int speed;
}
