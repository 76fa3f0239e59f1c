package sirocco.core.query;

import sirocco.core.level.Surface;
import sirocco.core.math.Vec;

/** One tick in the flight of a thrown ball, which bounces off the level and off players and comes to rest. */
public final class Flight {
    /** The centre; the responder moves it. */
    public final Vec position = new Vec();

    /** The responder applies gravity and bounces to it. It is zero at rest. */
    public final Vec velocity = new Vec();

    public int radius;

    /** The fractions of speed kept in a bounce, across the surface and along it. */
    public int restitution;

    public int grip;

    /** The thrower, whom it passes through. */
    public int owner;

    /** The speed into the surface of this tick's bounce, or zero. */
    public int bounceSpeed;

    public final Vec normal = new Vec();
    public Surface surface = Surface.CONCRETE;
}
