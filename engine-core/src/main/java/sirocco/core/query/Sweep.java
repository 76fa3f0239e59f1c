package sirocco.core.query;

import sirocco.core.config.Config;
import sirocco.core.level.Fixture;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** An upright capsule moved through the level. With a height of twice its radius it is a ball. */
public final class Sweep {
    /** The capsule's lowest point. */
    public final Vec from = new Vec();

    public final Vec motion = new Vec();
    public int radius;
    public int height;

    /** The slot whose capsule this is, so that other living players block it; nobody's passes through them. */
    public int mover = Config.NOBODY;

    /** The part of the motion that is free, from 0 to Fixed.ONE. */
    public int fraction;

    /** Where the lowest point stops, a skin's width from what it met. */
    public final Vec end = new Vec();

    public final Vec normal = new Vec();
    public Surface surface = Surface.CONCRETE;

    /** The player that it met, if that is what stopped it. */
    public int blocker;

    /** The fixture that it met, if that is what stopped it. */
    public int fixture = Fixture.NONE;

    public boolean startedInside;

    public boolean hit() {
        return fraction < Fixed.ONE;
    }
}
