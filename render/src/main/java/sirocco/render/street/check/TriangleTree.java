package sirocco.render.street.check;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.render.street.Box;

/** A bounding volume hierarchy over triangles, split along their Morton order. Any number of threads may ask at once. */
final class TriangleTree {
    /** Floats to a triangle: its three corners. */
    static final int STRIDE = 9;

    private static final int LEAF = 6;
    private static final int INDEX_BITS = 24;
    private static final int AXIS_BITS = 12;

    /** Stands in for a direction's part of zero, which would make a NaN of a ray that lies in a box's face. */
    private static final float TINY = 1e-12f;

    private final float[] corners;

    /** Each is a triangle's size class, above its Morton code, above its index. */
    private final long[] order;

    private float[] boxes = new float[6];

    /** A node's first child follows it. This holds its second, which is 0 in a leaf, and its range of the order. */
    private int[] links = new int[3];

    private int nodes;

    /** The nearest triangles along a ray that face toward it and away from it. A miss is infinitely far. */
    static final class Crossing {
        float front = Float.POSITIVE_INFINITY;
        float back = Float.POSITIVE_INFINITY;
        int triangle = -1;
    }

    TriangleTree(float[] corners) {
        this.corners = corners;
        int count = corners.length / STRIDE;
        if (count >= 1 << INDEX_BITS) {
            throw new IllegalArgumentException(count + " triangles are too many to check; use a lower preset");
        }
        Box all = around(IntStream.range(0, count));
        float scale =
                ((1 << AXIS_BITS) - 1) / Math.max(1, all.size().get(all.size().maxComponent()));
        Vector3f low = new Vector3f(all.minX(), all.minY(), all.minZ());
        order = IntStream.range(0, count)
                .mapToLong(triangle -> (sizeClass(triangle) << (3 * AXIS_BITS)
                                        | morton(middle(triangle).sub(low).mul(scale)))
                                << INDEX_BITS
                        | triangle)
                .sorted()
                .toArray();
        build(0, count);
    }

    Vector3f corner(int triangle, int corner) {
        int at = triangle * STRIDE + 3 * corner;
        return new Vector3f(corners[at], corners[at + 1], corners[at + 2]);
    }

    Box around(IntStream triangles) {
        float[] box = new float[6];
        clear(box, 0);
        triangles.forEach(triangle -> include(box, 0, corners, triangle * STRIDE, STRIDE));
        return new Box(box[0], box[1], box[2], box[3], box[4], box[5]);
    }

    /** Of the back faces, it finds only those up to {@code beyond} metres past the front one. */
    Crossing trace(Vector3fc from, Vector3fc along, float beyond, IntPredicate counts) {
        Crossing crossing = new Crossing();
        float[] origin = {from.x(), from.y(), from.z()};
        float[] inverse = new float[3];
        for (int axis = 0; axis < 3; axis++) {
            inverse[axis] = 1 / (along.get(axis) == 0 ? TINY : along.get(axis));
        }
        int[] stack = new int[Long.SIZE];
        float[] entries = new float[Long.SIZE];
        for (int top = 1; top > 0; ) {
            int node = stack[--top];
            int second = links[3 * node];
            if (entries[top] >= crossing.front + beyond) {
                continue;
            }
            if (second > 0) {
                float toFirst = entry(node + 1, origin, inverse);
                float toSecond = entry(second, origin, inverse);
                boolean firstIsNearer = toFirst <= toSecond;
                entries[top] = firstIsNearer ? toSecond : toFirst;
                stack[top++] = firstIsNearer ? second : node + 1;
                entries[top] = firstIsNearer ? toFirst : toSecond;
                stack[top++] = firstIsNearer ? node + 1 : second;
                continue;
            }
            for (int i = links[3 * node + 1]; i < links[3 * node + 2]; i++) {
                if (counts.test(triangleAt(i))) {
                    cross(triangleAt(i), from, along, crossing);
                }
            }
        }
        return crossing;
    }

    /** Visits the triangles whose own boxes overlap a box. */
    void near(Box box, IntConsumer visit) {
        near(0, box, new float[6], visit);
    }

    private void near(int node, Box box, float[] scratch, IntConsumer visit) {
        if (!overlaps(boxes, 6 * node, box)) {
            return;
        }
        if (links[3 * node] > 0) {
            near(node + 1, box, scratch, visit);
            near(links[3 * node], box, scratch, visit);
            return;
        }
        for (int i = links[3 * node + 1]; i < links[3 * node + 2]; i++) {
            clear(scratch, 0);
            include(scratch, 0, corners, triangleAt(i) * STRIDE, STRIDE);
            if (overlaps(scratch, 0, box)) {
                visit.accept(triangleAt(i));
            }
        }
    }

    private void cross(int triangle, Vector3fc from, Vector3fc along, Crossing crossing) {
        int at = triangle * STRIDE;
        float[] c = corners;
        float distance = Intersectionf.intersectRayTriangle(
                from.x(), from.y(), from.z(), along.x(), along.y(), along.z(), c[at], c[at + 1], c[at + 2], c[at + 3],
                c[at + 4], c[at + 5], c[at + 6], c[at + 7], c[at + 8], 1e-9f);
        if (distance <= 0) {
            return;
        }
        Vector3f first = corner(triangle, 0);
        if (corner(triangle, 1).sub(first).cross(corner(triangle, 2).sub(first)).dot(along) > 0) {
            crossing.back = Math.min(crossing.back, distance);
        } else if (distance < crossing.front) {
            crossing.front = distance;
            crossing.triangle = triangle;
        }
    }

    /** The distance at which a ray enters a node's box. */
    private float entry(int node, float[] origin, float[] inverse) {
        float enter = 0;
        float leave = Float.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            boolean rising = inverse[axis] > 0;
            float near = (boxes[6 * node + axis + (rising ? 0 : 3)] - origin[axis]) * inverse[axis];
            float far = (boxes[6 * node + axis + (rising ? 3 : 0)] - origin[axis]) * inverse[axis];
            enter = Math.max(enter, near);
            leave = Math.min(leave, far);
        }
        return enter <= leave * 1.0001f ? enter : Float.POSITIVE_INFINITY;
    }

    private int build(int from, int to) {
        int node = nodes++;
        if (3 * nodes > links.length) {
            links = Arrays.copyOf(links, 6 * nodes);
            boxes = Arrays.copyOf(boxes, 12 * nodes);
        }
        links[3 * node + 1] = from;
        links[3 * node + 2] = to;
        clear(boxes, 6 * node);
        if (to - from <= LEAF) {
            for (int i = from; i < to; i++) {
                include(boxes, 6 * node, corners, triangleAt(i) * STRIDE, STRIDE);
            }
            return node;
        }
        long bit = Long.highestOneBit(order[from] ^ order[to - 1]);
        int found = Arrays.binarySearch(order, from, to, order[to - 1] & -bit);
        int split = found < 0 ? -found - 1 : found;
        int first = build(from, split);
        int second = build(split, to);
        links[3 * node] = second;
        include(boxes, 6 * node, boxes, 6 * first, 6);
        include(boxes, 6 * node, boxes, 6 * second, 6);
        return node;
    }

    private int triangleAt(int place) {
        return (int) (order[place] & ((1 << INDEX_BITS) - 1));
    }

    /** From 0 to 4. Each class has a subtree of its own, so that a long triangle does not swell the boxes of small ones. */
    private long sizeClass(int triangle) {
        Vector3f first = corner(triangle, 0);
        float size = Math.max(first.distance(corner(triangle, 1)), first.distance(corner(triangle, 2)));
        return size < 0.5f ? 0 : size < 2 ? 1 : size < 6 ? 2 : size < 15 ? 3 : 4;
    }

    private Vector3f middle(int triangle) {
        return corner(triangle, 0)
                .add(corner(triangle, 1))
                .add(corner(triangle, 2))
                .div(3);
    }

    private static long morton(Vector3fc cell) {
        long code = 0;
        for (int axis = 0; axis < 3; axis++) {
            long part = (long) cell.get(axis);
            for (int bit = 0; bit < AXIS_BITS; bit++) {
                code |= (part >> bit & 1) << (3 * bit + axis);
            }
        }
        return code;
    }

    private static void clear(float[] box, int at) {
        Arrays.fill(box, at, at + 3, Float.POSITIVE_INFINITY);
        Arrays.fill(box, at + 3, at + 6, Float.NEGATIVE_INFINITY);
    }

    private static void include(float[] box, int at, float[] points, int first, int floats) {
        for (int i = 0; i < floats; i++) {
            box[at + i % 3] = Math.min(box[at + i % 3], points[first + i]);
            box[at + 3 + i % 3] = Math.max(box[at + 3 + i % 3], points[first + i]);
        }
    }

    private static boolean overlaps(float[] boxes, int at, Box box) {
        return boxes[at] <= box.maxX()
                && boxes[at + 3] >= box.minX()
                && boxes[at + 1] <= box.maxY()
                && boxes[at + 4] >= box.minY()
                && boxes[at + 2] <= box.maxZ()
                && boxes[at + 5] >= box.minZ();
    }
}
