package sirocco.fx.sculpt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import sirocco.fx.motion.Ease;

/**
 * A line of points, written as text so that a shape fits on a line or two: {@code "0,0 40,0~6 40,25"}. A corner that is
 * followed by {@code ~6} is rounded with that radius.
 */
public record Outline(List<Vector2f> points, List<Float> radii) {
    /** The most that one piece of a rounded corner turns, which is less than what the mesh library shades as a crease. */
    private static final float SMOOTH_TURN = Ease.radians(36);

    /** The least turn of a corner that is worth a chamfer. */
    private static final float CORNER_TURN = Ease.radians(20);

    private static final Pattern SPACES = Pattern.compile(" +");

    public static Outline of(String text) {
        List<Vector2f> points = new ArrayList<>();
        List<Float> radii = new ArrayList<>();
        for (float[] corner : rows(text)) {
            if (points.isEmpty() || !points.get(points.size() - 1).equals(corner[0], corner[1])) {
                points.add(new Vector2f(corner[0], corner[1]));
                radii.add(corner.length > 2 ? corner[2] : 0);
            }
        }
        return new Outline(points, radii);
    }

    public static Outline of(List<Vector2f> points) {
        return new Outline(points, Collections.nCopies(points.size(), 0f));
    }

    public static Outline ofPairs(float... pairs) {
        return of(IntStream.range(0, pairs.length / 2)
                .mapToObj(i -> new Vector2f(pairs[2 * i], pairs[2 * i + 1]))
                .toList());
    }

    /** A slot with round ends about two points. Each end is made of so many pieces. */
    public static Outline pill(Vector2f from, Vector2f to, float radius, int pieces) {
        float heading = (float) Math.atan2(to.y - from.y, to.x - from.x);
        List<Vector2f> points = new ArrayList<>();
        for (int end = 0; end < 2; end++) {
            for (int i = 0; i <= pieces - (from.equals(to) ? 1 : 0); i++) {
                float angle = heading + Ease.PI * (end - 0.5f + (float) i / pieces);
                points.add(new Vector2f(Ease.cos(angle), Ease.sin(angle))
                        .mul(radius)
                        .add(end == 0 ? to : from));
            }
        }
        return of(points);
    }

    /** Reads groups of numbers: spaces part the groups, and commas or a tilde the numbers. */
    public static float[][] rows(String text) {
        String[] groups = SPACES.split(text, -1);
        float[][] rows = new float[groups.length][];
        for (int row = 0; row < rows.length; row++) {
            String[] numbers = groups[row].replace('~', ',').split(",");
            rows[row] = new float[numbers.length];
            for (int i = 0; i < numbers.length; i++) {
                rows[row][i] = Float.parseFloat(numbers[i]);
            }
        }
        return rows;
    }

    /** Closes the right half of a shape with its mirror image. */
    public Outline mirrored() {
        Outline whole = new Outline(new ArrayList<>(points), new ArrayList<>(radii));
        for (int i = points.size() - 1; i >= 0; i--) {
            if (points.get(i).x != 0) {
                whole.points.add(new Vector2f(points.get(i)).mul(-1, 1));
                whole.radii.add(radii.get(i));
            }
        }
        return whole;
    }

    /** Rounds the marked corners, and every other sharp one with the radius {@code least}. */
    public Outline rounded(float least, boolean closed) {
        List<Vector2f> result = new ArrayList<>();
        for (int i = 0; i < points.size(); i++) {
            Vector2f corner = points.get(i);
            Vector2f in = new Vector2f(at(i - 1)).sub(corner);
            Vector2f out = new Vector2f(at(i + 1)).sub(corner);
            float turn = Ease.PI - Math.abs(in.angle(out));
            float radius = radii.get(i) > 0 ? radii.get(i) : turn > SMOOTH_TURN ? least : 0;
            if (radius == 0
                    || Float.isNaN(turn)
                    || in.length() * out.length() == 0
                    || (!closed && (i == 0 || i == points.size() - 1))) {
                result.add(corner);
                continue;
            }
            float cut = Math.min(radius, 0.45f * Math.min(in.length(), out.length()));
            in.normalize(cut);
            out.normalize(cut);
            int pieces = (int) Math.ceil(turn / SMOOTH_TURN) + (radius > 8 ? 1 : 0);
            for (int piece = 0; piece <= pieces; piece++) {
                float t = (float) piece / Math.max(1, pieces);
                result.add(new Vector2f(corner).fma((1 - t) * (1 - t), in).fma(t * t, out));
            }
        }
        return of(result);
    }

    /** A closed outline with each sharp, unmarked corner cut off flat, so far back along both of its edges. */
    public Outline chamfered(float cut) {
        Outline result = new Outline(new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < points.size(); i++) {
            Vector2f corner = points.get(i);
            Vector2f in = new Vector2f(at(i - 1)).sub(corner);
            Vector2f out = new Vector2f(at(i + 1)).sub(corner);
            if (radii.get(i) == 0
                    && Math.min(in.length(), out.length()) > 3 * cut
                    && Ease.PI - Math.abs(in.angle(out)) > CORNER_TURN) {
                result.points.addAll(List.of(
                        in.normalize(cut).add(corner), out.normalize(cut).add(corner)));
                result.radii.addAll(List.of(0f, 0f));
            } else {
                result.points.add(corner);
                result.radii.add(radii.get(i));
            }
        }
        return result;
    }

    /** Drops, one by one, the points that stand less than {@code tolerance} off the line between their neighbours. */
    public Outline simplified(float tolerance, boolean closed) {
        Outline rest = of(new ArrayList<>(points));
        while (rest.points.size() > 4) {
            int ends = closed ? 0 : 1;
            int flattest = ends;
            for (int i = ends; i < rest.points.size() - ends; i++) {
                flattest = rest.standOff(i) < rest.standOff(flattest) ? i : flattest;
            }
            if (rest.standOff(flattest) >= tolerance) {
                break;
            }
            rest.points.remove(flattest);
        }
        return of(rest.points);
    }

    public Vector2f least() {
        return points.stream().reduce(new Vector2f(points.get(0)), Vector2f::min);
    }

    public Vector2f size() {
        return points.stream()
                .reduce(new Vector2f(points.get(0)), Vector2f::max)
                .sub(least());
    }

    /** What it encloses when it is closed. It is negative if it runs clockwise. */
    public float area() {
        float twice = 0;
        for (int i = 0; i < points.size(); i++) {
            twice += at(i).x * at(i + 1).y - at(i + 1).x * at(i).y;
        }
        return twice / 2;
    }

    /** The x, y pairs that the mesh library takes. */
    public float[] pairs() {
        float[] pairs = new float[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            pairs[2 * i] = points.get(i).x;
            pairs[2 * i + 1] = points.get(i).y;
        }
        return pairs;
    }

    private float standOff(int index) {
        Vector2f a = at(index - 1);
        Vector2f b = at(index + 1);
        Vector2f p = at(index);
        return Math.abs((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)) / Math.max(1e-3f, a.distance(b));
    }

    private Vector2f at(int index) {
        return points.get(Math.floorMod(index, points.size()));
    }
}
