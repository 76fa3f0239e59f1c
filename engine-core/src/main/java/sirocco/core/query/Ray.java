package sirocco.core.query;

import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** A ray against the level's brushes. A ray that starts inside a brush hits it at distance zero. */
public final class Ray {
    public final Vec origin = new Vec();

    /** A unit vector. */
    public final Vec direction = new Vec();

    public int range;

    /** Only brushes that block one of these {@link Brush} kinds are hit. */
    public int mask = Brush.BULLETS;

    /** Whether any hit will do, as for line of sight. Then only {@link #hit} is filled. */
    public boolean anyHit;

    /**
     * Where physics last found any hit, which it tries first. Every value gives the same answer: whoever looks much the
     * same way again and again keeps it only to be answered sooner.
     */
    public int hint;

    public boolean hit;

    /** The distance to the hit, or the range where there is none. */
    public int distance;

    public final Vec point = new Vec();
    public final Vec normal = new Vec();
    public Surface surface = Surface.CONCRETE;

    /** The fixture that it hit, or none. */
    public int fixture = Fixture.NONE;

    /** The distance at which the ray leaves the brush that it hit, and the normal there. */
    public int exitDistance;

    public final Vec exitNormal = new Vec();

    /** Aims from one point at another, and no farther. */
    public Ray between(Vec from, Vec to) {
        origin.set(from);
        range = direction.set(to).subtract(from).normalize();
        return this;
    }

    /** Whether it comes this near to a point, which is used up. */
    public boolean passesWithin(Vec place, int radius) {
        int along = Fixed.clamp(Fixed.narrow(place.subtract(origin).dot(direction)), 0, range);
        place.addScaled(direction, -along);
        return place.dot(place) < (long) radius * radius;
    }
}
