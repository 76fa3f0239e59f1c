package sirocco.physics;

import java.util.Arrays;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/**
 * A uniform grid of 2 m voxels that knows which players' boxes touch each. A box fills a range of voxels along each
 * axis, so the grid keeps one set of slots for each slice, and a voxel's set is the intersection of its three slices.
 * It repeats every 256 m.
 */
final class VoxelGrid {
    private static final int VOXEL_SHIFT = Fixed.SHIFT + 1;
    private static final int SLICES = 128;

    private final int[] alongX = new int[SLICES];
    private final int[] alongY = new int[SLICES];
    private final int[] alongZ = new int[SLICES];

    void clear() {
        Arrays.fill(alongX, 0);
        Arrays.fill(alongY, 0);
        Arrays.fill(alongZ, 0);
    }

    /** Enters a slot in every voxel that a cube touches. */
    void add(int slot, Vec centre, int reach) {
        mark(alongX, centre.x - reach, centre.x + reach, 1 << slot);
        mark(alongY, centre.y - reach, centre.y + reach, 1 << slot);
        mark(alongZ, centre.z - reach, centre.z + reach, 1 << slot);
    }

    /** A bit for each slot in a voxel that the box touches. */
    int near(Vec low, Vec high) {
        return collect(alongX, low.x, high.x) & collect(alongY, low.y, high.y) & collect(alongZ, low.z, high.z);
    }

    private static void mark(int[] slices, int from, int to, int bit) {
        for (int slice = from >> VOXEL_SHIFT; slice <= to >> VOXEL_SHIFT; slice++) {
            slices[slice & (SLICES - 1)] |= bit;
        }
    }

    private static int collect(int[] slices, int from, int to) {
        int slots = 0;
        for (int slice = from >> VOXEL_SHIFT; slice <= to >> VOXEL_SHIFT; slice++) {
            slots |= slices[slice & (SLICES - 1)];
        }
        return slots;
    }
}
