package sirocco.core.math;

/** A mutable vector of Q16.16 numbers, reused so that a tick allocates nothing. Y is up. */
public final class Vec {
    public int x;
    public int y;
    public int z;

    public Vec set(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    public Vec set(Vec other) {
        return set(other.x, other.y, other.z);
    }

    /** Becomes the unit vector that looks along the two {@link Angle}s. */
    public Vec look(int yaw, int pitch) {
        int level = Angle.cos(pitch);
        return set(Fixed.mul(Angle.sin(yaw), level), Angle.sin(pitch), -Fixed.mul(Angle.cos(yaw), level));
    }

    public Vec add(Vec other) {
        return set(x + other.x, y + other.y, z + other.z);
    }

    public Vec subtract(Vec other) {
        return set(x - other.x, y - other.y, z - other.z);
    }

    public Vec addScaled(Vec other, int factor) {
        return set(x + Fixed.mul(other.x, factor), y + Fixed.mul(other.y, factor), z + Fixed.mul(other.z, factor));
    }

    public Vec scale(int factor) {
        return set(Fixed.mul(x, factor), Fixed.mul(y, factor), Fixed.mul(z, factor));
    }

    /** The dot product, unshifted: {@link Fixed#narrow} makes it Q16.16. */
    public long dot(Vec other) {
        return (long) x * other.x + (long) y * other.y + (long) z * other.z;
    }

    public int length() {
        return (int) Fixed.root(dot(this));
    }

    /** The squared distance, unshifted. */
    public long distanceSquared(Vec other) {
        long dx = (long) x - other.x;
        long dy = (long) y - other.y;
        long dz = (long) z - other.z;
        return dx * dx + dy * dy + dz * dz;
    }

    /** Becomes a unit vector, unless it is zero, and returns the length that it had. */
    public int normalize() {
        int length = length();
        if (length > 0) {
            set(Fixed.div(x, length), Fixed.div(y, length), Fixed.div(z, length));
        }
        return length;
    }

    @Override
    public String toString() {
        return "(" + millimetres(x) + ", " + millimetres(y) + ", " + millimetres(z) + ") mm";
    }

    private static long millimetres(int value) {
        return value * 1000L / Fixed.ONE;
    }
}
