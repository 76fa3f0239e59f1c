package sirocco.core.event;

import sirocco.core.level.Fixture;
import sirocco.core.level.Surface;
import sirocco.core.math.Vec;

/** A bullet or a grenade met a surface. */
public final class Impact extends MatchEvent {
    public final Vec normal = new Vec();

    /** The unit direction of travel. */
    public final Vec direction = new Vec();

    public Surface surface = Surface.CONCRETE;
    public int speed;

    /** Whether this is where a bullet came out of the far side. */
    public boolean exit;

    /** The fixture that a bullet went into, or none, and the points of damage that it brought there. */
    public int fixture = Fixture.NONE;

    public int damage;
}
