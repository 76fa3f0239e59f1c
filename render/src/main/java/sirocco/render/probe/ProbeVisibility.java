package sirocco.render.probe;

import org.joml.Vector3f;

/**
 * What every probe sees, which is the same at any time of day. Surfaces are cut into patches, and each ray ends on a
 * patch or in the sky.
 *
 * @param reaches for each probe, four bits for each way along each axis: the distance to a wall, in {@link #REACH_STEP}
 * @param firstRay where each probe's rays start in {@code ends}; a probe inside a wall has none
 * @param ends for each ray, its own direction's number if it escapes, or else {@link Rays#COUNT} plus its patch's
 * @param patches {@link #PATCH} values for each patch
 */
record ProbeVisibility(ProbeGrid grid, int[] reaches, int[] firstRay, int[] ends, int[] patches) {
    /** A share of the way from one probe to the next. */
    static final float REACH_STEP = 0.08f;

    static final int FULL_REACH = 15;

    /** A patch is the bits of a point just off it and of its normal, its surface, and the nearest probe that sees it. */
    static final int POINT = 0;

    static final int NORMAL = 3;
    static final int SURFACE = 6;
    static final int PROBE = 7;
    static final int PATCH = 8;

    int rays(int probe) {
        return firstRay[probe + 1] - firstRay[probe];
    }

    /** The steps to the nearest wall, forward along an axis or back. */
    int reach(int probe, int axis, boolean forward) {
        return reachOf(reaches[probe], axis, forward);
    }

    static int reachOf(int packed, int axis, boolean forward) {
        return (packed >> reachShift(axis, forward)) & FULL_REACH;
    }

    static int reachShift(int axis, boolean forward) {
        return 8 * axis + (forward ? 0 : 4);
    }

    int patchCount() {
        return patches.length / PATCH;
    }

    /** A patch's {@link #POINT} or {@link #NORMAL}. */
    Vector3f vector(int patch, int part, Vector3f into) {
        int at = patch * PATCH + part;
        return into.set(
                Float.intBitsToFloat(patches[at]),
                Float.intBitsToFloat(patches[at + 1]),
                Float.intBitsToFloat(patches[at + 2]));
    }
}
