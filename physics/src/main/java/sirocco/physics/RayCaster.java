package sirocco.physics;

import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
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

    /** A visit keeps this many bits for its entry, which is enough for 65,000 brushes, and so ends at 512 m. */
    private static final int ENTRY_BITS = 18;

    private static final int ENTRY_MASK = (1 << ENTRY_BITS) - 1;
    private static final int LATEST = Integer.MAX_VALUE >> ENTRY_BITS;

    /** The lowest bits of a time, which are finer than any length, name the face that is crossed then. */
    private static final long FACE_MASK = (1 << 12) - 1;

    private static final long ENDLESS = 1L << 61;

    /** Longer than any ray, and short enough to be shifted into a time. */
    private static final long FAR = Integer.MAX_VALUE;

    private final Solid[] solids;
    private final CollisionWorld world;
    private final PhaseLookup phases;
    private final int[] waiting;

    private int x;
    private int y;
    private int z;
    private long perX;
    private long perY;
    private long perZ;

    /** The origin times the reciprocals. */
    private long fromX;

    private long fromY;
    private long fromZ;

    /** The places in an entry of the sides that the ray enters a box by, and leaves it by. */
    private int nearX;

    private int nearY;
    private int nearZ;
    private int farX;
    private int farY;
    private int farZ;

    /** The stretch of the ray inside the last solid clipped. */
    private long enter;

    private long leave;

    /** The same for the nearest solid so far. */
    private long hitEnter;

    private long hitLeave;

    RayCaster(CollisionWorld world, PhaseLookup phases) {
        this.phases = phases;
        solids = world.solids;
        this.world = world;
        waiting = new int[Math.max(world.all.mostWaiting, world.visible.mostWaiting)];
    }

    void cast(Ray ray) {
        aim(ray);
        int[] nodes = (ray.mask & Brush.BODIES) == 0 ? world.visible.nodes : world.all.nodes;
        if (ray.anyHit) {
            ray.hit = meetsHint(ray, nodes) || findNearest(ray, nodes) >= 0;
            return;
        }
        int nearest = findNearest(ray, nodes);
        ray.hit = nearest >= 0;
        ray.distance = ray.range;
        ray.fixture = Fixture.NONE;
        if (ray.hit) {
            describe(solids[nearest], ray);
        }
        ray.point.set(ray.origin).addScaled(ray.direction, ray.distance);
    }

    private void aim(Ray ray) {
        x = ray.origin.x;
        y = ray.origin.y;
        z = ray.origin.z;
        perX = reciprocal(ray.direction.x);
        perY = reciprocal(ray.direction.y);
        perZ = reciprocal(ray.direction.z);
        fromX = x * perX;
        fromY = y * perY;
        fromZ = z * perZ;
        nearX = side(0, perX);
        nearY = side(1, perY);
        nearZ = side(2, perZ);
        farX = side(0, -perX);
        farY = side(1, -perY);
        farZ = side(2, -perZ);
    }

    /** The place of the side that is met first when moving along an axis, forward or backward as the sign says. */
    private static int side(int axis, long sign) {
        return axis + (int) ((sign >> 63) & Bvh.MAX);
    }

    private boolean meetsHint(Ray ray, int[] nodes) {
        int entry = (ray.hint & ENTRY_MASK) * Bvh.ENTRY;
        long range = (long) ray.range << FINE;
        return entry < nodes.length
                && nodes[entry + Bvh.LINK] < 0
                && visit(nodes, entry, 0, ray.mask, Math.min(coarse(range), LATEST)) >= 0
                && meets(nodes, entry, ray.direction, range);
    }

    /** Whether the ray enters the solid of an entry before a time. */
    private boolean meets(int[] nodes, int entry, Vec direction, long before) {
        return clip(nodes, entry, direction) && enter < before && solids[~nodes[entry + Bvh.LINK]].isThere(phases);
    }

    private int findNearest(Ray ray, int[] nodes) {
        int nearest = -1;
        long best = (long) ray.range << FINE;
        int limit = Math.min(coarse(best), LATEST);
        int count = open(nodes, 0, ray.mask, limit, 0);
        while (count > 0) {
            int visit = waiting[--count];
            if (visit >> ENTRY_BITS > limit) {
                continue;
            }
            int entry = (visit & ENTRY_MASK) * Bvh.ENTRY;
            int link = nodes[entry + Bvh.LINK];
            if (link >= 0) {
                count = open(nodes, link, ray.mask, limit, count);
            } else if (meets(nodes, entry, ray.direction, best)) {
                if (ray.anyHit) {
                    ray.hint = visit & ENTRY_MASK;
                    return ~link;
                }
                nearest = ~link;
                hitEnter = enter;
                hitLeave = leave;
                best = Math.max(enter, 0);
                limit = Math.min(coarse(best), LATEST);
            }
        }
        return nearest;
    }

    /** Adds the visits to a node's entries to those waiting, nearest on top, and returns their new count. */
    private int open(int[] nodes, int node, int mask, int limit, int count) {
        int a = visit(nodes, node, 0, mask, limit);
        int b = visit(nodes, node, Bvh.ENTRY, mask, limit);
        int c = visit(nodes, node, 2 * Bvh.ENTRY, mask, limit);
        int d = visit(nodes, node, 3 * Bvh.ENTRY, mask, limit);
        // A sorting network: misses are negative, and so go to the end and are not counted.
        int highLow = Math.min(Math.max(a, b), Math.max(c, d));
        int lowHigh = Math.max(Math.min(a, b), Math.min(c, d));
        waiting[count] = Math.max(Math.max(a, b), Math.max(c, d));
        waiting[count + 1] = Math.max(highLow, lowHigh);
        waiting[count + 2] = Math.min(highLow, lowHigh);
        waiting[count + 3] = Math.min(Math.min(a, b), Math.min(c, d));
        return count + Bvh.WIDTH + (a >> 31) + (b >> 31) + (c >> 31) + (d >> 31);
    }

    /** The coarse time at which the ray enters an entry's box, above the entry's number; negative for a miss. */
    private int visit(int[] box, int node, int place, int mask, int limit) {
        int inX = coarse(box[node + nearX + place] * perX - fromX);
        int inY = coarse(box[node + nearY + place] * perY - fromY);
        int inZ = coarse(box[node + nearZ + place] * perZ - fromZ);
        int in = Math.max(Math.max(inX, inY), Math.max(inZ, 0));
        int outX = coarse(box[node + farX + place] * perX - fromX);
        int outY = coarse(box[node + farY + place] * perY - fromY);
        int outZ = coarse(box[node + farZ + place] * perZ - fromZ);
        int out = Math.min(Math.min(outX, outY), Math.min(outZ, limit));
        int entry = node + place;
        int missed = (out - in) | ((box[entry + Bvh.BLOCKS] & mask) - 1);
        return (in << ENTRY_BITS) | (entry >>> Bvh.ENTRY_SHIFT) | (missed >> 31);
    }

    /** Whether some of the ray ahead of its origin lies in the solid of an entry. */
    private boolean clip(int[] nodes, int entry, Vec direction) {
        enter = -ENDLESS;
        leave = ENDLESS;
        clipSlab(0, nodes[entry] - x, nodes[entry + Bvh.MAX] - x, perX);
        clipSlab(1, nodes[entry + 1] - y, nodes[entry + Bvh.MAX + 1] - y, perY);
        clipSlab(2, nodes[entry + 2] - z, nodes[entry + Bvh.MAX + 2] - z, perZ);
        int[] faces = solids[~nodes[entry + Bvh.LINK]].faces;
        for (int at = Solid.SIDES * Solid.PLANE; at < faces.length && enter < leave; at += Solid.PLANE) {
            long slope = slope(faces, at, direction);
            long depth = depth(faces, at);
            if (slope < 0) {
                enter = Math.max(enter, (lengthTo(depth, slope) << FINE) | (at / Solid.PLANE));
            } else if (slope > 0) {
                leave = Math.min(leave, (lengthTo(depth, slope) << FINE) | (at / Solid.PLANE));
            } else if (depth < 0) {
                return false;
            }
        }
        return enter < leave && leave > FACE_MASK;
    }

    /** Takes no branch, since which way a ray heads and which face it meets cannot be guessed. */
    private void clipSlab(int axis, int toMin, int toMax, long per) {
        long atMin = (toMin * per & ~FACE_MASK) | axis;
        long atMax = (toMax * per & ~FACE_MASK) | (axis + Bvh.MAX);
        long swap = (atMin ^ atMax) & (per >> 63);
        long in = atMin ^ swap;
        long out = atMax ^ swap;
        enter ^= (enter ^ in) & ((enter - in) >> 63);
        leave ^= (leave ^ out) & ((out - leave) >> 63);
    }

    private void describe(Solid solid, Ray ray) {
        ray.surface = solid.surface;
        ray.fixture = solid.fixture;
        ray.distance = Fixed.clamp(exactly(solid.faces, hitEnter, ray.direction), 0, ray.range);
        ray.exitDistance = Math.max(exactly(solid.faces, hitLeave, ray.direction), ray.distance);
        normal(solid.faces, hitEnter, ray.normal);
        normal(solid.faces, hitLeave, ray.exitNormal);
    }

    /** The length to a face by division, since a time made with a reciprocal is a tenth of a millimetre short. */
    private int exactly(int[] faces, long time, Vec direction) {
        int at = (int) (time & FACE_MASK) * Solid.PLANE;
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

    private static void normal(int[] faces, long time, Vec into) {
        int at = (int) (time & FACE_MASK) * Solid.PLANE;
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
