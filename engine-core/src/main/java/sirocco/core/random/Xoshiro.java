package sirocco.core.random;

import org.joml.Vector2f;

/** The xoshiro128** generator. Bots and the level use only its integer draws. */
public final class Xoshiro {
    private static final int GOLDEN_GAMMA = 0x9e3779b9;

    private int s0;
    private int s1;
    private int s2;
    private int s3;

    /** Seeds the four state words through SplitMix32 from the low 32 bits of {@code seed}. */
    public Xoshiro(long seed) {
        int counter = (int) seed + GOLDEN_GAMMA;
        s0 = mix(counter);
        counter += GOLDEN_GAMMA;
        s1 = mix(counter);
        counter += GOLDEN_GAMMA;
        s2 = mix(counter);
        counter += GOLDEN_GAMMA;
        s3 = mix(counter);
    }

    /** The SplitMix32 finalizer: a good hash of one number. */
    public static int mix(int value) {
        int z = (value ^ (value >>> 16)) * 0x21f0aaad;
        z = (z ^ (z >>> 15)) * 0x735a2d97;
        return z ^ (z >>> 15);
    }

    /** The next 32 bits, in [0, 2^32). */
    public long nextU32() {
        int result = Integer.rotateLeft(s1 * 5, 7) * 9;
        int shifted = s1 << 9;
        s2 ^= s0;
        s3 ^= s1;
        s1 ^= s2;
        s0 ^= s3;
        s2 ^= shifted;
        s3 = Integer.rotateLeft(s3, 11);
        return Integer.toUnsignedLong(result);
    }

    /** A whole number from {@code min} to {@code max}, both included. */
    public int nextInt(int min, int max) {
        return (int) (min + nextU32() % ((long) max - min + 1));
    }

    /** A number in [0, 1). */
    public float nextFloat() {
        return Math.min((float) (nextU32() * 0x1p-32), Math.nextDown(1f));
    }

    public float range(float min, float max) {
        return min + (max - min) * nextFloat();
    }

    /** A draw from the standard normal distribution. */
    public float gauss() {
        double radius = Math.sqrt(-2 * StrictMath.log(1.0 - nextFloat()));
        return (float) (radius * StrictMath.cos(2 * Math.PI * nextFloat()));
    }

    /** Fills {@code point} with a uniform draw from the unit disc. */
    public Vector2f disc(Vector2f point) {
        do {
            point.set(range(-1, 1), range(-1, 1));
        } while (point.lengthSquared() > 1);
        return point;
    }

    /** A new generator whose draws never move this one. */
    public Xoshiro fork() {
        return new Xoshiro(nextU32());
    }
}
