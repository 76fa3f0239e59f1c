package sirocco.core.view;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Conversions between logic's integers and presentation's metres and radians. */
public final class Units {
    private static final float RADIANS_PER_UNIT = (float) (2 * Math.PI / Angle.TURN);

    private Units() {}

    public static float real(int fixed) {
        return (float) fixed / Fixed.ONE;
    }

    public static Vector3f real(Vec fixed, Vector3f into) {
        return into.set(real(fixed.x), real(fixed.y), real(fixed.z));
    }

    public static int fixed(float real) {
        return Math.round(real * Fixed.ONE);
    }

    public static Vec fixed(Vector3fc real, Vec into) {
        return into.set(fixed(real.x()), fixed(real.y()), fixed(real.z()));
    }

    public static float radians(int angle) {
        return angle * RADIANS_PER_UNIT;
    }

    public static int angle(float radians) {
        return Math.round(radians / RADIANS_PER_UNIT);
    }

    /** The unit vector that looks along a yaw and a pitch in radians. */
    public static Vector3f look(float yaw, float pitch, Vector3f into) {
        double level = Math.cos(pitch);
        return into.set(Math.sin(yaw) * level, Math.sin(pitch), -Math.cos(yaw) * level);
    }
}
