package sirocco.core.math;

/**
 * Q16.16 numbers held in an {@code int}. Lengths are metres and speeds are metres a second. Every product and quotient
 * rounds toward zero, because a plain shift rounds down and would drift everything toward negative coordinates.
 */
public final class Fixed {
    public static final int SHIFT = 16;
    public static final int ONE = 1 << SHIFT;
    public static final int HALF = ONE / 2;

    private Fixed() {}

    public static int of(int whole) {
        return whole * ONE;
    }

    public static int centimetres(int centimetres) {
        return ratio(centimetres, 100);
    }

    public static int millimetres(int millimetres) {
        return ratio(millimetres, 1000);
    }

    /** The fixed value of {@code numerator / denominator}, for any two numbers in the same unit. */
    public static int ratio(long numerator, long denominator) {
        return (int) (numerator * ONE / denominator);
    }

    public static int mul(int a, int b) {
        return narrow((long) a * b);
    }

    public static int div(int a, int b) {
        return ratio(a, b);
    }

    /** Brings an unshifted product, or a sum of them, back to Q16.16. */
    public static int narrow(long product) {
        return (int) (product / ONE);
    }

    public static int lerp(int from, int to, int fraction) {
        return from + mul(to - from, fraction);
    }

    public static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }

    /** Moves {@code value} toward {@code target} by at most {@code step}. */
    public static int approach(int value, int target, int step) {
        return value + clamp(target - value, -step, step);
    }

    public static int sqrt(int value) {
        return (int) root((long) value << SHIFT);
    }

    /** The whole square root, rounded down. The root of an unshifted product is a Q16.16 number. */
    public static long root(long square) {
        if (square <= 0) {
            return 0;
        }
        // Newton's method falls steadily from any start at or above the root.
        long guess = 1L << ((Long.SIZE + 1 - Long.numberOfLeadingZeros(square)) >> 1);
        long next = (guess + (square >> Long.numberOfTrailingZeros(guess))) >> 1;
        while (next < guess) {
            guess = next;
            next = (guess + square / guess) >> 1;
        }
        return guess;
    }
}
