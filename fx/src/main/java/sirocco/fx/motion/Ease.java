package sirocco.fx.motion;

/** Curves from 0 to 1, and the small sums that every animation needs. */
public final class Ease {
    public static final float PI = (float) Math.PI;
    public static final float TURN = 2 * PI;

    private Ease() {}

    public static float clamp(float value, float min, float max) {
        return Math.max(min, Math.min(max, value));
    }

    public static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }

    /** How far a value lies from {@code from} to {@code to}, held between 0 and 1. */
    public static float ramp(float from, float to, float value) {
        return clamp((value - from) / (to - from), 0, 1);
    }

    /** A {@link #ramp} that starts and ends at rest. */
    public static float smooth(float from, float to, float value) {
        float t = ramp(from, to, value);
        return t * t * (3 - 2 * t);
    }

    /** Rises smoothly to 1 at {@code peak} and falls back to 0. */
    public static float hump(float from, float peak, float to, float value) {
        return smooth(from, peak, value) * (1 - smooth(peak, to, value));
    }

    /** Moves toward a target at the same pace at any frame rate, closing 63 % of the gap in {@code seconds}. */
    public static float follow(float value, float target, float seconds, float dt) {
        return target + (value - target) * (float) Math.exp(-dt / seconds);
    }

    /** The same angle, between minus and plus half a turn. */
    public static float wrap(float radians) {
        return radians - TURN * Math.round(radians / TURN);
    }

    public static float sin(float radians) {
        return (float) Math.sin(radians);
    }

    public static float cos(float radians) {
        return (float) Math.cos(radians);
    }

    public static float radians(float degrees) {
        return degrees * (PI / 180);
    }
}
