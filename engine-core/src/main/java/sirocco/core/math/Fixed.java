package sirocco.core.math;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Q16.16 numbers held in an {@code int}. Lengths are metres and speeds are metres a second. Every product and quotient
 * rounds toward zero, because a plain shift rounds down and would drift everything toward negative coordinates.
 */
public final class Fixed {
    public static final int SHIFT = 16;
    public static final int ONE = 1 << SHIFT;
    public static final int HALF = ONE / 2;

    /** The roots of the numbers below 2^64 that have only this many leading bits, to interpolate between. */
    private static final int ROOT_BITS = 10;

    private static final long[] ROOTS = roots();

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
        int shift = Long.numberOfLeadingZeros(square) & ~1;
        long leading = square << shift;
        int row = (int) (leading >>> (Long.SIZE - ROOT_BITS));
        long between = leading << ROOT_BITS >>> Integer.SIZE;
        long root = (ROOTS[row] + (((ROOTS[row + 1] - ROOTS[row]) * between) >>> Integer.SIZE)) >> (shift >> 1);
        // The estimate is low by less than one part in 2^20. A larger root needs a step of Newton's method, which is
        // high.
        root = root < 1 << 20 ? root + 1 : (root + square / root) >> 1;
        return root + ((square - root * root) >> 63);
    }

    private static long[] roots() {
        long[] table = new long[(1 << ROOT_BITS) + 1];
        Arrays.setAll(
                table,
                row -> BigInteger.valueOf(row)
                        .shiftLeft(Long.SIZE - ROOT_BITS)
                        .sqrt()
                        .longValue());
        return table;
    }

    /** A fraction from 0 to {@link #ONE}, bent so that it starts and ends gently. */
    public static int eased(int fraction) {
        return mul(mul(fraction, fraction), of(3) - 2 * fraction);
    }
}
