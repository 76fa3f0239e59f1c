package sirocco.physics;

import sirocco.core.level.Bounds;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;

/**
 * Walks the tree along a ray, nearest box first. Times along the ray are lengths with {@link #FINE} more fraction bits.
 * The tree is tested with the top half of each time, which is cheap and can only err toward a visit.
 */
final class RayCaster {
    private static final int FINE = 20;
    private static final long RECIPROCAL = 1L << (Fixed.SHIFT + FINE);
    private static final int MISS = Integer.MAX_VALUE;

    /** Longer than any ray, and short enough to be shifted into a time. */
    private static final long FAR = Integer.MAX_VALUE;

    private final Solid[] solids;
    private final int[] nodes;
    private final int[] waiting;

    private int x;
    private int y;
    private int z;
    private long perX;
    private long perY;
    private long perZ;

    /** The stretch of the ray inside the last solid clipped, and the faces at its ends. */
    private long enter;

    private long leave;
    private int enterFace;
    private int leaveFace;

    RayCaster(CollisionWorld world) {
        solids = world.solids;
        nodes = world.tree.nodes;
        waiting = new int[world.tree.depth];
    }

    void cast(Ray ray) {
        x = ray.origin.x;
        y = ray.origin.y;
        z = ray.origin.z;
        perX = reciprocal(ray.direction.x);
        perY = reciprocal(ray.direction.y);
        perZ = reciprocal(ray.direction.z);
        int nearest = findNearest(ray);
        ray.hit = nearest >= 0;
        if (ray.anyHit) {
            return;
        }
        ray.distance = ray.range;
        if (ray.hit) {
            describe(solids[nearest], ray);
        }
        ray.point.set(ray.origin).addScaled(ray.direction, ray.distance);
    }

    private int findNearest(Ray ray) {
        int nearest = -1;
        long best = (long) ray.range << FINE;
        int count = 0;
        int link = 0;
        while (true) {
            if (link >= 0) {
                int limit = coarse(best);
                int first = arrival(link, ray.mask, limit);
                int second = arrival(link + Bvh.ENTRY, ray.mask, limit);
                if (Math.min(first, second) != MISS) {
                    int nearer = ((second - first) >> 31) & Bvh.ENTRY;
                    waiting[count] = nodes[link + (nearer ^ Bvh.ENTRY) + Bvh.LINK];
                    count += (Math.max(first, second) - MISS) >>> 31;
                    link = nodes[link + nearer + Bvh.LINK];
                    continue;
                }
            } else if (clip(solids[~link], ray.direction) && enter < best) {
                if (ray.anyHit) {
                    return ~link;
                }
                nearest = ~link;
                best = Math.max(enter, 0);
            }
            if (count == 0) {
                return nearest;
            }
            link = waiting[--count];
        }
    }

    /** The coarse time at which the ray enters an entry's box, or {@link #MISS}. It takes no branch. */
    private int arrival(int entry, int mask, int limit) {
        int[] box = nodes;
        int x0 = coarse((box[entry] - x) * perX);
        int y0 = coarse((box[entry + 1] - y) * perY);
        int z0 = coarse((box[entry + 2] - z) * perZ);
        int x1 = coarse((box[entry + Bvh.MAX] - x) * perX);
        int y1 = coarse((box[entry + Bvh.MAX + 1] - y) * perY);
        int z1 = coarse((box[entry + Bvh.MAX + 2] - z) * perZ);
        int in = Math.max(Math.max(Math.min(x0, x1), Math.min(y0, y1)), Math.max(Math.min(z0, z1), 0));
        int out = Math.min(Math.min(Math.max(x0, x1), Math.max(y0, y1)), Math.min(Math.max(z0, z1), limit));
        int missed = (out - in) | ((box[entry + Bvh.BLOCKS] & mask) - 1);
        return in | ((missed >> 31) & MISS);
    }

    /** Whether some of the ray ahead of its origin lies in the solid. */
    private boolean clip(Solid solid, Vec direction) {
        Bounds box = solid.bounds;
        enter = Long.MIN_VALUE;
        leave = Long.MAX_VALUE;
        clipSlab(0, box.minX() - x, box.maxX() - x, perX);
        clipSlab(1, box.minY() - y, box.maxY() - y, perY);
        clipSlab(2, box.minZ() - z, box.maxZ() - z, perZ);
        int[] faces = solid.faces;
        for (int at = Solid.SIDES * Solid.PLANE; at < faces.length && enter < leave; at += Solid.PLANE) {
            long slope = slope(faces, at, direction);
            long depth = depth(faces, at);
            if (slope != 0) {
                cross(at / Solid.PLANE, slope < 0, lengthTo(depth, slope) << FINE);
            } else if (depth < 0) {
                return false;
            }
        }
        return enter < leave && leave > 0;
    }

    private void clipSlab(int axis, int toMin, int toMax, long per) {
        cross(axis, per > 0, toMin * per);
        cross(axis + Bvh.MAX, per < 0, toMax * per);
    }

    private void cross(int face, boolean inward, long time) {
        if (inward && time > enter) {
            enter = time;
            enterFace = face;
        } else if (!inward && time < leave) {
            leave = time;
            leaveFace = face;
        }
    }

    private void describe(Solid solid, Ray ray) {
        clip(solid, ray.direction);
        ray.surface = solid.surface;
        ray.distance = Fixed.clamp(exactly(solid.faces, enterFace, enter, ray.direction), 0, ray.range);
        ray.exitDistance = Math.max(exactly(solid.faces, leaveFace, leave, ray.direction), ray.distance);
        normal(solid.faces, enterFace, ray.normal);
        normal(solid.faces, leaveFace, ray.exitNormal);
    }

    /** The length to a face by division, since a time made with a reciprocal is a tenth of a millimetre short. */
    private int exactly(int[] faces, int face, long time, Vec direction) {
        int at = face * Solid.PLANE;
        long slope = slope(faces, at, direction);
        return (int) (slope == 0 ? Math.max(-FAR, Math.min(FAR, time >> FINE)) : lengthTo(depth(faces, at), slope));
    }

    /** How far the origin lies behind a face, unshifted. */
    private long depth(int[] faces, int at) {
        return (long) faces[at + 3] * Fixed.ONE
                - (long) faces[at] * x
                - (long) faces[at + 1] * y
                - (long) faces[at + 2] * z;
    }

    private static long slope(int[] faces, int at, Vec direction) {
        return (long) faces[at] * direction.x + (long) faces[at + 1] * direction.y + (long) faces[at + 2] * direction.z;
    }

    private static long lengthTo(long depth, long slope) {
        return Math.max(-FAR, Math.min(FAR, depth * Fixed.ONE / slope));
    }

    private static void normal(int[] faces, int face, Vec into) {
        int at = face * Solid.PLANE;
        into.set(faces[at], faces[at + 1], faces[at + 2]);
    }

    /** A ray that does not move along an axis is given the least drift there is, which needs no special case. */
    private static long reciprocal(int component) {
        return component == 0 ? RECIPROCAL : RECIPROCAL / component;
    }

    private static int coarse(long time) {
        return (int) (time >> Integer.SIZE);
    }
}
