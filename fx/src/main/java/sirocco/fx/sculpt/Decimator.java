package sirocco.fx.sculpt;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * Removes the vertices that a shape misses least, by quadric error. Each round sorts the edges and collapses the cheap
 * ones that do not touch each other.
 */
final class Decimator {
    private static final int TERMS = 10;

    /** The price of a long edge. It keeps some vertices on straight limbs, where joints need them to bend. */
    private static final double EVENNESS = 2e-4;

    /** The cosine of the most that one collapse may turn a triangle. */
    private static final float MAX_TURN = 0.35f;

    /** Only the cheapest part of the edges is tried in one round: one in this many. */
    private static final int CHOOSINESS = 3;

    private final Vector3f[] points;
    private final int[] corners;
    private final double[] quadrics;
    private int cornerCount;

    /** The corners at each vertex, as linked lists that end in -1. */
    private final int[] firstCorner;

    private final int[] nextCorner;
    private final int[] seenAt;
    private int visit;
    private final Vector3f before = new Vector3f();
    private final Vector3f after = new Vector3f();
    private final Vector3f edge = new Vector3f();

    Decimator(Vector3f[] points, int[] triangles) {
        this.points = points;
        corners = triangles.clone();
        cornerCount = corners.length;
        quadrics = new double[points.length * TERMS];
        firstCorner = new int[points.length];
        nextCorner = new int[corners.length];
        seenAt = new int[points.length];
        for (int corner = 0; corner < cornerCount; corner += 3) {
            addPlane(corner);
        }
    }

    /** The triangles that are left, at most {@code budget} of them if the shape allows. */
    int[] reduce(int budget) {
        int share = CHOOSINESS;
        while (cornerCount > 3 * budget && share > 0) {
            if (collapseRound((cornerCount / 3 - budget + 1) / 2, share) == 0) {
                share--;
            }
        }
        return Arrays.copyOf(corners, cornerCount);
    }

    private void addPlane(int corner) {
        Vector3f normal = cross(corners[corner], corners[corner + 1], corners[corner + 2], before);
        double area = normal.length() + 1e-9;
        double[] plane = {normal.x, normal.y, normal.z, -normal.dot(points[corners[corner]])};
        int term = 0;
        for (int row = 0; row < plane.length; row++) {
            for (int column = row; column < plane.length; column++, term++) {
                for (int i = 0; i < 3; i++) {
                    quadrics[corners[corner + i] * TERMS + term] += plane[row] * plane[column] / area;
                }
            }
        }
    }

    private int collapseRound(int wanted, int share) {
        long[] edges = pricedEdges();
        boolean[] touched = new boolean[points.length];
        int[] target = IntStream.range(0, points.length).toArray();
        int collapsed = 0;
        for (int i = 0; i < edges.length / share && collapsed < wanted; i++) {
            int corner = (int) edges[i] >> 1;
            boolean forward = (edges[i] & 1) == 0;
            int from = corners[forward ? corner : following(corner)];
            int to = corners[forward ? following(corner) : corner];
            if (!touched[from] && !touched[to] && keepsShape(from, to, target)) {
                target[from] = to;
                touched[from] = true;
                touched[to] = true;
                for (int term = 0; term < TERMS; term++) {
                    quadrics[to * TERMS + term] += quadrics[from * TERMS + term];
                }
                collapsed++;
            }
        }
        rewire(target);
        return collapsed;
    }

    /** Each edge once, cheapest first: its price's bits, then its corner, then a bit for collapsing it backward. */
    private long[] pricedEdges() {
        Arrays.fill(firstCorner, -1);
        long[] edges = new long[cornerCount];
        int count = 0;
        for (int corner = 0; corner < cornerCount; corner++) {
            int from = corners[corner];
            int to = corners[following(corner)];
            nextCorner[corner] = firstCorner[from];
            firstCorner[from] = corner;
            if (from < to) {
                double forward = error(from, points[to]) + error(to, points[to]);
                double backward = error(from, points[from]) + error(to, points[from]);
                double square = points[from].distanceSquared(points[to]);
                float price = (float) (Math.abs(Math.min(forward, backward)) + EVENNESS * square * square);
                edges[count++] =
                        (long) Float.floatToRawIntBits(price) << 32 | 2L * corner | (forward < backward ? 0 : 1);
            }
        }
        Arrays.sort(edges, 0, count);
        return Arrays.copyOf(edges, count);
    }

    private double error(int vertex, Vector3f at) {
        double[] q = quadrics;
        int i = vertex * TERMS;
        return at.x * (q[i] * at.x + 2 * (q[i + 1] * at.y + q[i + 2] * at.z + q[i + 3]))
                + at.y * (q[i + 4] * at.y + 2 * (q[i + 5] * at.z + q[i + 6]))
                + at.z * (q[i + 7] * at.z + 2 * q[i + 8])
                + q[i + 9];
    }

    /** Whether the collapse neither folds a triangle over nor pinches a tube shut. */
    private boolean keepsShape(int from, int to, int[] target) {
        visit++;
        for (int corner = firstCorner[from]; corner >= 0; corner = nextCorner[corner]) {
            int b = target[corners[following(corner)]];
            int c = target[corners[following(following(corner))]];
            seenAt[b] = visit;
            if (b != to && c != to && b != c) {
                float agreement = cross(from, b, c, before).dot(cross(to, b, c, after));
                if (agreement < MAX_TURN * before.length() * after.length()) {
                    return false;
                }
            }
        }
        int shared = 0;
        for (int corner = firstCorner[to]; corner >= 0; corner = nextCorner[corner]) {
            int neighbour = target[corners[following(corner)]];
            shared += seenAt[neighbour] == visit ? 1 : 0;
            seenAt[neighbour] = 0;
        }
        return shared <= 2;
    }

    private void rewire(int[] target) {
        int kept = 0;
        for (int corner = 0; corner < cornerCount; corner += 3) {
            int a = target[corners[corner]];
            int b = target[corners[corner + 1]];
            int c = target[corners[corner + 2]];
            if (a != b && b != c && c != a) {
                corners[kept++] = a;
                corners[kept++] = b;
                corners[kept++] = c;
            }
        }
        cornerCount = kept;
    }

    private Vector3f cross(int a, int b, int c, Vector3f into) {
        return points[b].sub(points[a], into).cross(points[c].sub(points[a], edge));
    }

    private static int following(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }
}
