package sirocco.render.paint;

import sirocco.core.random.Xoshiro;

/** Functions of one number. None uses {@code Math}'s transcendentals, whose last bit may differ between computers. */
public final class PaintCurves {
    private PaintCurves() {}

    public static float unit(float value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }

    /** Eases from 0 at one value to 1 at another, which may be the smaller. */
    public static float ramp(float from, float to, float value) {
        float share = unit((value - from) / (to - from));
        return share * share * (3 - 2 * share);
    }

    public static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }

    public static int floor(float value) {
        int whole = (int) value;
        return value < whole ? whole - 1 : whole;
    }

    public static float fraction(float value) {
        return value - floor(value);
    }

    /** Close to the cosine of so many turns. */
    public static float wave(float turns) {
        float share = Math.abs(fraction(turns) * 2 - 1);
        return share * share * (6 - 4 * share) - 1;
    }

    public static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }

    /** A number from 0 to 1 that depends on nothing but the two given. */
    public static float hash(int seed, int index) {
        return (Xoshiro.mix(seed + index * 0x9e3779b9) >>> 8) * 0x1p-24f;
    }
}
