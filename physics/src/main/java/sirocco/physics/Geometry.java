package sirocco.physics;

import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Overlap;

/**
 * Whether a capsule, sector, sphere or box touches an upright capsule. Each test measures from the shape to the upright
 * capsule's axis, in the shape's own frame, and compares squares.
 */
final class Geometry {
    /** The axis, relative to the shape's origin and yaw. */
    private int right;

    private int ahead;
    private int bottom;
    private int top;

    /** No point of the shape is farther than this from its origin along any axis. */
    static int reach(Overlap shape) {
        return switch (shape.shape) {
            case SPHERE -> shape.radius;
            case CAPSULE -> shape.length + shape.radius;
            case SECTOR -> Math.max(shape.radius, shape.height / 2);
            case BOX -> Math.max(shape.length + shape.width / 2, shape.height / 2);
        };
    }

    boolean touches(Overlap shape, Vec feet, int radius, int height) {
        long dx = (long) feet.x - shape.origin.x;
        long dz = (long) feet.z - shape.origin.z;
        right = Fixed.narrow(dx * Angle.cos(shape.yaw) + dz * Angle.sin(shape.yaw));
        ahead = Fixed.narrow(dx * Angle.sin(shape.yaw) - dz * Angle.cos(shape.yaw));
        bottom = feet.y + radius - shape.origin.y;
        top = feet.y + height - radius - shape.origin.y;
        return switch (shape.shape) {
            case SPHERE -> fromPoint(0, 0) <= square(radius + shape.radius);
            case CAPSULE -> fromSegment(shape.pitch, shape.length) <= square(radius + shape.radius);
            case SECTOR -> fromSlice(shape.radius, shape.angle / 2) + fromLayer(shape.height) <= square(radius);
            case BOX -> fromRectangle(shape.width, shape.length) + fromLayer(shape.height) <= square(radius);
        };
    }

    private long fromPoint(int forward, int up) {
        return square(right) + square(ahead - forward) + square(outside(up, bottom, top));
    }

    /** The nearest point of the segment is nearest to one end of the axis, or to the endless line through it. */
    private long fromSegment(int pitch, int length) {
        long cos = Angle.cos(pitch);
        long sin = Angle.sin(pitch);
        long toBottom = fromAlong((ahead * cos + bottom * sin) / Fixed.ONE, pitch, length);
        long toTop = fromAlong((ahead * cos + top * sin) / Fixed.ONE, pitch, length);
        long toLine = fromAlong(cos == 0 ? 0 : (long) ahead * Fixed.ONE / cos, pitch, length);
        return Math.min(toLine, Math.min(toBottom, toTop));
    }

    private long fromAlong(long distance, int pitch, int length) {
        int along = (int) Math.max(0, Math.min(length, distance));
        return fromPoint(Fixed.mul(along, Angle.cos(pitch)), Fixed.mul(along, Angle.sin(pitch)));
    }

    /** Inside the opening the nearest point is on the arc, and outside it on the nearer straight edge. */
    private long fromSlice(int radius, int halfAngle) {
        long side = Math.abs(right);
        long sin = Angle.sin(halfAngle);
        long cos = Angle.cos(halfAngle);
        int beyondEdge = Fixed.narrow(side * cos - ahead * sin);
        int alongEdge = Fixed.narrow(side * sin + ahead * cos);
        boolean behindApex = halfAngle < Angle.QUARTER && ahead < 0;
        if (halfAngle >= Angle.HALF || (beyondEdge <= 0 && !behindApex)) {
            return square(outside((int) Fixed.root(square(right) + square(ahead)), 0, radius));
        }
        return square(beyondEdge) + square(outside(alongEdge, 0, radius));
    }

    private long fromRectangle(int width, int length) {
        return square(outside(right, -width / 2, width / 2)) + square(outside(ahead, 0, length));
    }

    private long fromLayer(int height) {
        return square(outside(0, bottom - height / 2, top + height / 2));
    }

    private static int outside(int value, int min, int max) {
        return value - Fixed.clamp(value, min, max);
    }

    private static long square(int value) {
        return (long) value * value;
    }
}
