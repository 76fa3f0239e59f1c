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
        return channel(words[grid.cube(point, 1) * WORDS + UP], 2);
    }

    /** The red, green or blue of a packed colour. */
    static float channel(int colour, int channel) {
        int mantissa = (colour >> (channel * MANTISSA_BITS)) & ((1 << MANTISSA_BITS) - 1);
        return mantissa * powerOfTwo((colour >>> (3 * MANTISSA_BITS)) + LEAST_EXPONENT);
    }

    /** How many integers {@link #fill} writes. */
    public int sliceSize() {
        return 4 * OCTANTS * grid.stride(2);
    }

    /**
     * Gives one slice across Z of the texels that {@code light/probes.glsl} reads, with the octants stacked along Y. A
     * texel is the light along each axis on its octant's side, and the probe's reaches, so one read serves any one normal.
     */
    public void fill(int slice, int[] texels) {
        int first = slice * grid.stride(2) * WORDS;
        int end = first + grid.stride(2) * WORDS;
        for (int octant = 0, next = 0; octant < OCTANTS; octant++) {
            for (int at = first; at < end; at += WORDS) {
                texels[next++] = words[at + (octant & 1)];
                texels[next++] = words[at + 2 + ((octant >> 1) & 1)];
                texels[next++] = words[at + 4 + ((octant >> 2) & 1)];
                texels[next++] = words[at + Probes.WAYS];
            }
        }
    }

    private static float powerOfTwo(int exponent) {
        return Float.intBitsToFloat((Float.MAX_EXPONENT + exponent) << 23);
    }
}
