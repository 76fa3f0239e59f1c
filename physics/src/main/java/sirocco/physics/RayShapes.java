package sirocco.physics;

import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Where a ray with a unit direction first enters a sphere or a capsule. One that starts inside enters at zero. */
final class RayShapes {
    static final int MISS = Integer.MAX_VALUE;

    private final Vec offset = new Vec();
    private final Vec axis = new Vec();
    private final Vec across = new Vec();
    private final Vec start = new Vec();

    int sphere(Vec origin, Vec direction, Vec centre, int radius) {
        return enter(offset.set(centre).subtract(origin), direction, radius);
    }

    int capsule(Vec origin, Vec direction, Vec from, Vec to, int radius) {
        // Work from a start beside the capsule: over 100 m the rounding of the axis would amount to millimetres.
        int length = axis.set(to).subtract(from).normalize();
        int lead = Math.max(0, Fixed.narrow(offset.set(from).subtract(origin).dot(direction)) - length - 2 * radius);
        start.set(origin).addScaled(direction, lead);
        int nearest = Math.min(sphere(start, direction, from, radius), sphere(start, direction, to, radius));
        if (length > 0) {
            nearest = Math.min(nearest, cylinder(direction, from, length, radius));
        }
        return nearest == MISS ? MISS : lead + nearest;
    }

    /** Seen along its axis a cylinder is a circle, so this is the sphere's test with the axis taken out. */
    private int cylinder(Vec direction, Vec from, int length, int radius) {
        int below = Fixed.narrow(offset.set(from).subtract(start).dot(axis));
        int climb = Fixed.narrow(direction.dot(axis));
        int speed = across.set(direction).addScaled(axis, -climb).normalize();
        int flat = enter(offset.addScaled(axis, -below), across, radius);
        if (flat == MISS || (flat > 0 && speed == 0)) {
            return MISS;
        }
        long distance = flat == 0 ? 0 : (long) flat * Fixed.ONE / speed;
        long height = distance * climb / Fixed.ONE - below;
        return height < 0 || height > length ? MISS : (int) distance;
    }

    /** Uses up {@code toCentre}. */
    private static int enter(Vec toCentre, Vec direction, int radius) {
        long square = (long) radius * radius;
        if (toCentre.dot(toCentre) <= square) {
            return 0;
        }
        int along = Fixed.narrow(toCentre.dot(direction));
        toCentre.addScaled(direction, -along);
        long inside = square - toCentre.dot(toCentre);
        return along <= 0 || inside < 0 ? MISS : Math.max(0, along - (int) Fixed.root(inside));
    }
}
