package sirocco.core.mesh;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;

/** A line of points in a plane. Its outside is on the right of the direction in which it runs. */
record Contour(List<Vector2f> points) {
    /** The cosine of the sharpest turn that is shaded smooth: 40 degrees. */
    static final float CREASE = 0.766f;

    static final float ALWAYS_SMOOTH = -1;

    /** An edge that is so many times as long as its neighbour is a flat, and the neighbour is its rounded corner. */
    private static final float FLAT = 5;

    /** From x, y pairs. A point that repeats the one before it is dropped. */
    static Contour of(float[] pairs) {
        List<Vector2f> points = new ArrayList<>();
        for (int i = 0; i < pairs.length; i += 2) {
            if (points.isEmpty() || !points.get(points.size() - 1).equals(pairs[i], pairs[i + 1])) {
                points.add(new Vector2f(pairs[i], pairs[i + 1]));
            }
        }
        return new Contour(points);
    }

    /** A closed outline, turned round if it ran clockwise. */
    static Contour counterClockwise(float[] pairs) {
        Contour contour = of(pairs);
        if (contour.at(0).equals(contour.at(-1))) {
            contour.points.remove(contour.size() - 1);
        }
        float area = 0;
        for (int i = 0; i < contour.size(); i++) {
            area += turn(contour.at(0), contour.at(i), contour.at(i + 1));
        }
        if (area < 0) {
            Collections.reverse(contour.points);
        }
        return contour;
    }

    int size() {
        return points.size();
    }

    /** The index wraps round. */
    Vector2f at(int index) {
        return points.get(Math.floorMod(index, size()));
    }

    /** The outward normal of the edge that starts at a point. */
    Vector2f normal(int edge) {
        return new Vector2f(at(edge + 1)).sub(at(edge)).perpendicular().normalize();
    }

    /** The normal to shade an edge with, at the end that it shares with a neighbour. */
    Vector2f shadingNormal(int edge, int neighbour, float crease) {
        Vector2f own = normal(edge);
        Vector2f other = normal(neighbour);
        if (own.dot(other) <= crease || length(edge) > FLAT * length(neighbour)) {
            return own;
        }
        return length(neighbour) > FLAT * length(edge) ? other : own.add(other).normalize();
    }

    float length(int edge) {
        return at(edge).distance(at(edge + 1));
    }

    /** Whether the line turns toward its inside at both ends of an edge. */
    boolean juts(int edge) {
        return turn(at(edge - 1), at(edge), at(edge + 1)) > 0 && turn(at(edge), at(edge + 1), at(edge + 2)) > 0;
    }

    /** A point moved inward, so that both of its edges lie {@code distance} farther in. */
    Vector2f inset(int index, float distance) {
        Vector2f before = normal(index - 1);
        Vector2f after = normal(index);
        // The floor keeps a needle's tip from shooting through the far side.
        float reach = distance / Math.max(0.3f, 1 + before.dot(after));
        return before.add(after).mul(-reach).add(at(index));
    }

    /** The same line, run the other way. */
    Contour reversed() {
        List<Vector2f> back = new ArrayList<>(points);
        Collections.reverse(back);
        return new Contour(back);
    }

    Contour inset(float distance) {
        return new Contour(
                IntStream.range(0, size()).mapToObj(i -> inset(i, distance)).toList());
    }

    /** One outline that takes in clockwise holes, each by the shortest cut that crosses nothing. */
    Contour joinedTo(List<Contour> holes) {
        Contour ring = new Contour(new ArrayList<>(points));
        for (Contour hole : holes) {
            float shortest = Float.MAX_VALUE;
            int from = -1;
            int to = -1;
            for (int i = 0; i < ring.size(); i++) {
                for (int j = 0; j < hole.size(); j++) {
                    Vector2f start = ring.at(i);
                    Vector2f end = hole.at(j);
                    if (start.distanceSquared(end) < shortest
                            && ring.opensToward(i, end)
                            && !ring.crosses(start, end)
                            && holes.stream().noneMatch(other -> other.crosses(start, end))) {
                        shortest = start.distanceSquared(end);
                        from = i;
                        to = j;
                    }
                }
            }
            if (from >= 0) {
                int first = to;
                ring.points.add(from, ring.at(from));
                ring.points.addAll(
                        from + 1,
                        IntStream.rangeClosed(0, hole.size())
                                .mapToObj(step -> hole.at(first + step))
                                .toList());
            }
        }
        return ring;
    }

    /** Whether the way from a corner to a point starts on the inside. */
    private boolean opensToward(int corner, Vector2f point) {
        boolean leftOfBefore = turn(at(corner - 1), at(corner), point) > 0;
        boolean leftOfAfter = turn(at(corner), at(corner + 1), point) > 0;
        return turn(at(corner - 1), at(corner), at(corner + 1)) > 0
                ? leftOfBefore && leftOfAfter
                : leftOfBefore || leftOfAfter;
    }

    private boolean crosses(Vector2f from, Vector2f to) {
        for (int i = 0; i < size(); i++) {
            if (turn(from, to, at(i)) * turn(from, to, at(i + 1)) < 0
                    && turn(at(i), at(i + 1), from) * turn(at(i), at(i + 1), to) < 0) {
                return true;
            }
        }
        return false;
    }

    /** Cuts a counter-clockwise outline into triangles of point indices, by clipping ears. */
    List<int[]> triangles() {
        List<Integer> left = new ArrayList<>(IntStream.range(0, size()).boxed().toList());
        List<int[]> triangles = new ArrayList<>();
        while (left.size() > 2) {
            int tip = 0;
            while (tip < left.size() - 1 && !isEar(around(left, tip), left)) {
                tip++;
            }
            triangles.add(around(left, tip));
            left.remove(tip);
        }
        return triangles;
    }

    private static int[] around(List<Integer> ring, int tip) {
        return new int[] {
            ring.get(Math.floorMod(tip - 1, ring.size())), ring.get(tip), ring.get((tip + 1) % ring.size())
        };
    }

    private boolean isEar(int[] corners, List<Integer> left) {
        Vector2f a = at(corners[0]);
        Vector2f b = at(corners[1]);
        Vector2f c = at(corners[2]);
        return turn(a, b, c) > 0
                && left.stream()
                        .map(this::at)
                        .filter(p -> !p.equals(a) && !p.equals(b) && !p.equals(c))
                        .noneMatch(p -> turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0);
    }

    private static float turn(Vector2f a, Vector2f b, Vector2f c) {
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    }
}
