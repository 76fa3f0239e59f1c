package sirocco.core.math;

/**
 * Angles as 16-bit turns. Yaw 0 looks north along -Z and grows clockwise seen from above, so a quarter turn looks east
 * along +X. Pitch is signed and grows upward.
 */
public final class Angle {
    public static final int TURN = 1 << 16;
    public static final int HALF = TURN / 2;
    public static final int QUARTER = TURN / 4;

    /** Fraction bits of the series below, chosen so that a product of two terms fits a long. */
    private static final int PRECISION = 30;

    private static final long UNIT = 1L << PRECISION;
    private static final long HALF_PI = 1_686_629_713L;
    private static final int SINE_TERMS = 7;
    private static final int ARCTANGENT_STEPS = 1024;

    private static final int[] SINES = sines();
    private static final int[] ARCTANGENTS = arctangents();

    private Angle() {}

    public static int degrees(int degrees) {
        return degrees * TURN / 360;
    }

    /** The same direction in [0, TURN). */
    public static int wrap(int angle) {
        return angle & (TURN - 1);
    }

    /** The shortest signed turn that leads from {@code from} to {@code to}. */
    public static int between(int from, int to) {
        return (short) (to - from);
    }

    public static int sin(int angle) {
        int inHalf = angle & (HALF - 1);
        int magnitude = SINES[inHalf <= QUARTER ? inHalf : HALF - inHalf];
        return (angle & HALF) == 0 ? magnitude : -magnitude;
    }

    public static int cos(int angle) {
        return sin(angle + QUARTER);
    }

    /** The signed angle whose sine and cosine are in the ratio {@code y : x}, to within two units. */
    public static int atan2(int y, int x) {
        long rise = Math.abs((long) y);
        long run = Math.abs((long) x);
        int angle = rise <= run ? octant(rise, run) : QUARTER - octant(run, rise);
        int unfolded = x < 0 ? HALF - angle : angle;
        return y < 0 ? -unfolded : unfolded;
    }

    /** The yaw that looks along the horizontal offset. */
    public static int yawOf(int dx, int dz) {
        return wrap(atan2(dx, -dz));
    }

    /** The pitch that looks along the offset. */
    public static int pitchOf(int dx, int dy, int dz) {
        return atan2(dy, (int) Fixed.root((long) dx * dx + (long) dz * dz));
    }

    private static int octant(long rise, long run) {
        if (run == 0) {
            return 0;
        }
        long position = rise * ARCTANGENT_STEPS * Fixed.ONE / run;
        int step = (int) (position >> Fixed.SHIFT);
        int next = Math.min(step + 1, ARCTANGENT_STEPS);
        return Fixed.lerp(ARCTANGENTS[step], ARCTANGENTS[next], (int) (position & (Fixed.ONE - 1)));
    }

    private static int[] sines() {
        int[] table = new int[QUARTER + 1];
        for (int angle = 0; angle <= QUARTER; angle++) {
            long radians = HALF_PI * angle / QUARTER;
            long square = (radians * radians) >> PRECISION;
            long series = UNIT;
            for (long n = 2L * SINE_TERMS; n >= 2; n -= 2) {
                series = UNIT - ((square * series) >> PRECISION) / (n * (n + 1));
            }
            long sine = (radians * series) >> PRECISION;
            table[angle] = (int) ((sine * Fixed.ONE + UNIT / 2) >> PRECISION);
        }
        return table;
    }

    private static int[] arctangents() {
        int[] table = new int[ARCTANGENT_STEPS + 1];
        int angle = 0;
        for (int step = 0; step <= ARCTANGENT_STEPS; step++) {
            while ((long) sin(angle) * ARCTANGENT_STEPS < (long) cos(angle) * step) {
                angle++;
            }
            table[step] = angle;
        }
        return table;
    }
}
