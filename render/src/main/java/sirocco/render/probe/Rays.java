package sirocco.render.probe;

import org.joml.Vector3f;

/**
 * The directions that probes look in: Sobol's sequence, spread over the sphere. Each probe of a block of eight takes a
 * different run of it, so that blurring neighbours together is as good as tracing eight times the rays.
 */
final class Rays {
    /** Rays for a probe in the open air, for one beside a surface, and for one that sees little of the sky. */
    static final int IN_THE_OPEN = 16;

    static final int BY_A_SURFACE = 32;
    static final int SHELTERED = 256;
    static final int COUNT = 8 * SHELTERED;

    /** The three parts of each direction. */
    static final float[] DIRECTIONS = spread();

    /** For each way along an axis, the sum of the cosines to it of the directions before each, leaving out those behind. */
    private static final double[] COSINES = sumCosines();

    private Rays() {}

    /** The first direction of a probe that has so many. */
    static int first(ProbeGrid grid, int probe, int rays) {
        return rays * (grid.index(probe, 0) % 2 + grid.index(probe, 2) % 2 * 2 + grid.index(probe, 1) % 2 * 4);
    }

    static Vector3f direction(int ray, Vector3f into) {
        return into.set(DIRECTIONS[3 * ray], DIRECTIONS[3 * ray + 1], DIRECTIONS[3 * ray + 2]);
    }

    /** The weight that a run of directions has in all, on a surface that faces one way along an axis. */
    static float cosines(int first, int rays, int way) {
        return (float) (COSINES[(first + rays) * Probes.WAYS + way] - COSINES[first * Probes.WAYS + way]);
    }

    private static double[] sumCosines() {
        double[] sums = new double[(COUNT + 1) * Probes.WAYS];
        for (int at = 0; at < COUNT * Probes.WAYS; at++) {
            sums[at + Probes.WAYS] = sums[at] + Math.max(0, at % 2 == 0 ? DIRECTIONS[at / 2] : -DIRECTIONS[at / 2]);
        }
        return sums;
    }

    private static float[] spread() {
        float[] directions = new float[3 * COUNT];
        for (int ray = 0; ray < COUNT; ray++) {
            double up = 1 - 2 * (share(Integer.reverse(ray)) + 0.5 / COUNT);
            double turn = 2 * Math.PI * (share(sobol(ray)) + 0.5 / COUNT);
            double level = Math.sqrt(1 - up * up);
            directions[3 * ray] = (float) (level * StrictMath.cos(turn));
            directions[3 * ray + 1] = (float) up;
            directions[3 * ray + 2] = (float) (level * StrictMath.sin(turn));
        }
        return directions;
    }

    private static int sobol(int index) {
        int value = 0;
        for (int rest = index, column = 1 << 31; rest != 0; rest >>>= 1, column ^= column >>> 1) {
            value ^= (rest & 1) * column;
        }
        return value;
    }

    private static double share(int bits) {
        return Integer.toUnsignedLong(bits) / 0x1p32;
    }
}
