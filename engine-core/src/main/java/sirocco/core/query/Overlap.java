package sirocco.core.query;

import sirocco.core.math.Vec;

/** Which living players' capsules a shape touches. The level does not stop it. */
public final class Overlap {
    /** The shapes of the geometry library. */
    public enum Shape {
        /** From the origin, {@code length} along the direction, with {@code radius}. */
        CAPSULE,
        /** An upright slice of a cylinder about the origin: {@code radius}, {@code angle} across, {@code height} tall. */
        SECTOR,
        /** About the origin, with {@code radius}. */
        SPHERE,
        /** Upright: from the origin, {@code length} along the level direction, {@code width} across, {@code height} tall. */
        BOX
    }

    public Shape shape = Shape.SPHERE;

    /** Half of a sector's or a box's height lies above it and half below. */
    public final Vec origin = new Vec();

    public int yaw;

    /** Tilts a capsule; the other shapes ignore it. */
    public int pitch;

    public int radius;
    public int length;
    public int width;
    public int height;
    public int angle;

    /** How many ticks back the poses are taken from; zero is where players stand now. */
    public int lag;

    /** A bit for each slot touched. */
    public int touched;
}
