package sirocco.core.body;

import java.util.Arrays;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/**
 * A uniform grid of 2 m voxels that knows which of up to 32 numbered boxes touch each. A box fills a range of voxels along each
 * axis, so the grid keeps one set of numbers for each slice, and a voxel's set is the intersection of its three slices.
 * It repeats every 256 m.
 */
public final class VoxelGrid {
    private static final int VOXEL_SHIFT = Fixed.SHIFT + 1;
    private static final int SLICES = 128;

    private final int[] alongX = new int[SLICES];
    private final int[] alongY = new int[SLICES];
    private final int[] alongZ = new int[SLICES];

    public void clear() {
        Arrays.fill(alongX, 0);
        Arrays.fill(alongY, 0);
        Arrays.fill(alongZ, 0);
    }

    /** Enters a number in every voxel that a cube touches. */
    public void add(int number, Vec centre, int reach) {
        mark(alongX, centre.x - reach, centre.x + reach, 1 << number);
        mark(alongY, centre.y - reach, centre.y + reach, 1 << number);
        mark(alongZ, centre.z - reach, centre.z + reach, 1 << number);
    }

    /** A bit for each number in a voxel that the box touches. */
    public int near(Vec low, Vec high) {
        return collect(alongX, low.x, high.x) & collect(alongY, low.y, high.y) & collect(alongZ, low.z, high.z);
    }

    private static void mark(int[] slices, int from, int to, int bit) {
        for (int slice = from >> VOXEL_SHIFT; slice <= to >> VOXEL_SHIFT; slice++) {
            slices[slice & (SLICES - 1)] |= bit;
        }
    }

    private static int collect(int[] slices, int from, int to) {
        int numbers = 0;
        for (int slice = from >> VOXEL_SHIFT; slice <= to >> VOXEL_SHIFT; slice++) {
            numbers |= slices[slice & (SLICES - 1)];
        }
        return numbers;
    }
}
