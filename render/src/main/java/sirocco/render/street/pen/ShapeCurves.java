package sirocco.render.street.pen;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The few curves that shapes and stains are described with. */
public final class ShapeCurves {
    public static final float PI = (float) Math.PI;
    public static final float TURN = 2 * PI;
    public static final float QUARTER = PI / 2;

    /** Left and right, for parts that come in pairs. */
    public static final List<Integer> BOTH = List.of(-1, 1);

    private ShapeCurves() {}

    public static Vector3f point(float x, float y, float z) {
        return new Vector3f(x, y, z);
    }

    public static float sin(float angle) {
        return (float) StrictMath.sin(angle);
    }

    public static float cos(float angle) {
        return (float) StrictMath.cos(angle);
    }

    public static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }

    public static float clamp(float value) {
        return Math.max(0, Math.min(1, value));
    }

    /** Eases from 0 at {@code from} to 1 at {@code to}, which may be the smaller of the two. */
    public static float ramp(float from, float to, float value) {
        float share = clamp((value - from) / (to - from));
        return share * share * (3 - 2 * share);
    }

    /** A parabola that is 0 at 0 and at 1, and 1 between them: the sag of a rope. */
    public static float hump(float share) {
        return 4 * share * (1 - share);
    }

    /** A sine or a cosine raised to a power under 1, which turns a circle toward a square. */
    public static float squarish(float value, float power) {
        return Math.abs(value) < 1e-4f ? 0 : Math.signum(value) * (float) StrictMath.pow(Math.abs(value), power);
    }

    /** A point of a line that hangs between two others. */
    public static Vector3f hanging(Vector3fc from, Vector3fc to, float sag, float share) {
        return from.lerp(to, share, new Vector3f()).sub(0, sag * hump(share), 0);
    }
}
