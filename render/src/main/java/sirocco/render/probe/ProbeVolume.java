package sirocco.render.probe;

import org.joml.Vector3fc;

/**
 * Every probe's light, ready for the GPU.
 *
 * @param words for each probe, a colour with a shared exponent for each way along each axis, and then its reaches
 */
public record ProbeVolume(ProbeGrid grid, int[] words) {
    /** The texture holds each probe once for each octant that a normal can point into. */
    public static final int OCTANTS = 8;

    static final int WORDS = Probes.WAYS + 1;

    /** Exponents count from this power of two, and each colour has nine bits under it. */
    private static final int LEAST_EXPONENT = -24;

    private static final int MANTISSA_BITS = 9;
    private static final int UP = 2;

    static int colour(float red, float green, float blue) {
        int exponent =
                Math.max(LEAST_EXPONENT, Math.getExponent(Math.max(red, Math.max(green, blue))) + 1 - MANTISSA_BITS);
        float scale = powerOfTwo(-exponent);
        return (int) (red * scale)
                | ((int) (green * scale) << MANTISSA_BITS)
                | ((int) (blue * scale) << (2 * MANTISSA_BITS))
                | ((exponent - LEAST_EXPONENT) << (3 * MANTISSA_BITS));
    }

    /** The blue of the light from above, at the probe nearest to a point. */
    public float blueFromAbove(Vector3fc point) {
        int colour = words[grid.cube(point, 1) * WORDS + UP];
        int blue = (colour >> (2 * MANTISSA_BITS)) & ((1 << MANTISSA_BITS) - 1);
        return blue * powerOfTwo((colour >>> (3 * MANTISSA_BITS)) + LEAST_EXPONENT);
    }

    /**
     * The texels that {@code light/probes.glsl} reads, with the octants stacked along Y. A texel is the light along
     * each axis on its octant's side, and the probe's reaches, so one read serves any one normal.
     */
    public int[] texels() {
        int[] texels = new int[4 * OCTANTS * grid.count()];
        int slice = grid.stride(2);
        int next = 0;
        for (int block = 0; block < grid.deep() * OCTANTS; block++) {
            int first = block / OCTANTS * slice;
            for (int at = first * WORDS; at < (first + slice) * WORDS; at += WORDS) {
                texels[next++] = words[at + (block & 1)];
                texels[next++] = words[at + 2 + ((block >> 1) & 1)];
                texels[next++] = words[at + 4 + ((block >> 2) & 1)];
                texels[next++] = words[at + Probes.WAYS];
            }
        }
        return texels;
    }

    private static float powerOfTwo(int exponent) {
        return Float.intBitsToFloat((Float.MAX_EXPONENT + exponent) << 23);
    }
}
