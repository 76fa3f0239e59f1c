package sirocco.render.probe;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Makes a {@link ProbeVisibility}. Slices are traced in parallel and patches are numbered afterwards, so thread order never shows. */
final class VisibilityTracer {
    private static final float RAY_METRES = 80;

    /** A probe this near to a brush counts as inside it, and a patch's point is this far off it. */
    private static final float SKIN = 0.02f;

    /** Rays in all, which bounds the memory that a level can ask for. Past it, rooms get no more than other places. */
    private static final int MAX_RAYS = 32_000_000;

    /** Patches from one probe to the next, and the ways that one can face. */
    private static final int PATCHES_A_STEP = 2;

    private static final int FACINGS = 6;

    /** A probe is sheltered when at most one of this many rays, of which half go up, reaches the sky. */
    private static final int TRIAL_RAYS = 16;

    /** Until patches are numbered, a ray's end is the place of its patch above these bits of its length in quarter metres. */
    private static final int LENGTH_BITS = 6;

    private static final int MAX_LENGTH = (1 << LENGTH_BITS) - 1;
    private static final int ESCAPED = -1;

    private final ProbeGrid grid;
    private final Tracer tracer;
    private final int[] reaches;
    private final int[] firstRay;

    VisibilityTracer(ProbeGrid grid, Tracer tracer) {
        this.grid = grid;
        this.tracer = tracer;
        reaches = new int[grid.count()];
        firstRay = new int[grid.count() + 1];
    }

    ProbeVisibility survey() {
        grid.eachSlice((first, end) -> {
            Scout scout = new Scout();
            IntStream.range(first, end).forEach(probe -> firstRay[probe + 1] = scout.raysNeeded(probe));
        });
        if (Arrays.stream(firstRay).sum() > MAX_RAYS) {
            Arrays.setAll(firstRay, probe -> Math.min(firstRay[probe], Rays.BY_A_SURFACE));
        }
        Arrays.parallelPrefix(firstRay, Integer::sum);
        int[] ends = new int[firstRay[grid.count()]];
        grid.eachSlice((first, end) -> {
            Scout scout = new Scout();
            IntStream.range(first, end).forEach(probe -> scout.traceAll(probe, ends));
        });
        return new ProbeVisibility(grid, reaches, firstRay, ends, numberPatches(ends));
    }

    private int rays(int probe) {
        return firstRay[probe + 1] - firstRay[probe];
    }

    /** Replaces each ray's end with its final number, and describes each patch as its nearest probe sees it. */
    private int[] numberPatches(int[] ends) {
        int[] numbers = new int[grid.count() * PATCHES_A_STEP * PATCHES_A_STEP * PATCHES_A_STEP * FACINGS];
        long[] nearest = new long[1024];
        int count = 0;
        for (int probe = 0; probe < grid.count(); probe++) {
            int direction = Rays.first(grid, probe, rays(probe));
            for (int ray = firstRay[probe]; ray < firstRay[probe + 1]; ray++, direction++) {
                if (ends[ray] == ESCAPED) {
                    ends[ray] = direction;
                    continue;
                }
                int place = ends[ray] >> LENGTH_BITS;
                if (numbers[place] == 0) {
                    nearest = count < nearest.length ? nearest : Arrays.copyOf(nearest, 2 * count);
                    nearest[count] = Long.MAX_VALUE;
                    numbers[place] = ++count;
                }
                int patch = numbers[place] - 1;
                long sighting = ((long) (ends[ray] & MAX_LENGTH) << 32) | ((long) probe * Rays.COUNT + direction);
                nearest[patch] = Math.min(nearest[patch], sighting);
                ends[ray] = Rays.COUNT + patch;
            }
        }
        int[] patches = new int[count * ProbeVisibility.PATCH];
        Scout scout = new Scout();
        for (int patch = 0; patch < count; patch++) {
            int ray = (int) nearest[patch];
            scout.describe(ray / Rays.COUNT, ray % Rays.COUNT, patches, patch * ProbeVisibility.PATCH);
        }
        return patches;
    }

    /** One thread's rays. */
    private final class Scout {
        private final Vector3f from = new Vector3f();
        private final Vector3f along = new Vector3f();
        private final Vector3f point = new Vector3f();
        private final Hit hit = new Hit();

        int raysNeeded(int probe) {
            if (tracer.isSolid(grid.position(probe, from), SKIN)) {
                return 0;
            }
            boolean bySurface = false;
            for (int way = 0; way < FACINGS; way++) {
                along.zero().setComponent(way / 2, way % 2 == 0 ? grid.spacing() : -grid.spacing());
                bySurface |= tracer.trace(from, along, 1.6f, hit);
                reaches[probe] |=
                        Math.min(ProbeVisibility.FULL_REACH, Math.round(hit.distance / ProbeVisibility.REACH_STEP))
                                << (4 * way);
            }
            return isSheltered() ? Rays.SHELTERED : bySurface ? Rays.BY_A_SURFACE : Rays.IN_THE_OPEN;
        }

        private boolean isSheltered() {
            if (!tracer.trace(from, along.set(0, 1, 0), RAY_METRES, hit)) {
                return false;
            }
            int escaped = 0;
            for (int ray = 0; ray < TRIAL_RAYS; ray++) {
                if (Rays.direction(ray, along).y > 0 && !tracer.trace(from, along, RAY_METRES, hit)) {
                    escaped++;
                }
            }
            return escaped <= 1;
        }

        /**
         * A probe off the outer corner of a room has no wall along any axis, and would light the inner corner. So its
         * reaches are cut to where the diagonal into the room is blocked.
         */
        void guardCorners(int probe) {
            int open = reaches[probe];
            grid.position(probe, from);
            for (int neighbour = 0; neighbour < 27 && rays(probe) != Rays.SHELTERED; neighbour++) {
                int row = neighbour / 3;
                int layer = neighbour / 9;
                along.set(neighbour % 3 - 1, row % 3 - 1, layer - 1);
                boolean diagonal = along.lengthSquared() > 1;
                along.mul(grid.spacing());
                if (diagonal
                        && rays(grid.cube(from.add(along, point), 1)) == Rays.SHELTERED
                        && leastReach(open) * ProbeVisibility.REACH_STEP > 1
                        && tracer.trace(from, along, 1, hit)) {
                    shortenReaches(probe, Math.max(1, Math.round(hit.distance / ProbeVisibility.REACH_STEP)));
                }
            }
        }

        private int leastReach(int packed) {
            int least = ProbeVisibility.FULL_REACH;
            for (int axis = 0; axis < 3; axis++) {
                if (along.get(axis) != 0) {
                    least = Math.min(least, ProbeVisibility.reachOf(packed, axis, along.get(axis) > 0));
                }
            }
            return least;
        }

        private void shortenReaches(int probe, int steps) {
            for (int axis = 0; axis < 3; axis++) {
                boolean forward = along.get(axis) > 0;
                int excess = along.get(axis) == 0
                        ? 0
                        : Math.max(0, ProbeVisibility.reachOf(reaches[probe], axis, forward) - steps);
                reaches[probe] -= excess << ProbeVisibility.reachShift(axis, forward);
            }
        }

        void traceAll(int probe, int[] ends) {
            guardCorners(probe);
            int direction = Rays.first(grid, probe, rays(probe));
            for (int ray = firstRay[probe]; ray < firstRay[probe + 1]; ray++) {
                if (look(direction++)) {
                    int axis = hit.normal.maxComponent();
                    int place =
                            grid.cube(point, PATCHES_A_STEP) * FACINGS + 2 * axis + (hit.normal.get(axis) > 0 ? 0 : 1);
                    ends[ray] = (place << LENGTH_BITS) | Math.min(MAX_LENGTH, (int) (4 * hit.distance));
                } else {
                    ends[ray] = ESCAPED;
                }
            }
        }

        void describe(int probe, int direction, int[] patches, int at) {
            grid.position(probe, from);
            look(direction);
            for (int axis = 0; axis < 3; axis++) {
                patches[at + ProbeVisibility.POINT + axis] = Float.floatToRawIntBits(point.get(axis));
                patches[at + ProbeVisibility.NORMAL + axis] = Float.floatToRawIntBits(hit.normal.get(axis));
            }
            patches[at + ProbeVisibility.SURFACE] = hit.surface.ordinal();
            patches[at + ProbeVisibility.PROBE] = probe;
        }

        private boolean look(int direction) {
            boolean met = tracer.trace(from, Rays.direction(direction, along), RAY_METRES, hit);
            from.fma(hit.distance - SKIN, along, point).fma(SKIN / 4, hit.normal);
            return met;
        }
    }
}
