package sirocco.render.street.pen;

import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector3f;
import sirocco.core.mesh.StrokeLetter;

/** A sign writer's two alphabets. Text stands centred on the pen. */
public final class Lettering {
    /** Here x runs from right to left, and letters join at y = 3. Capitals are final forms or emphatic letters. */
    private static final Map<Character, StrokeLetter> ARABIC = StrokeLetter.alphabet("""
            a3 03 13 19
            A3 13 19
            b3 05 03 33|11
            t4 05 03 43|07|27
            n3 05 03 33|07
            N7 05 02 11 41 52 54|26
            y4 05 03 43|11|31
            s7 05 03 23|25 23 43|45 43 73
            w5 03 23 35 16 05 02 11 30
            r4 04 02 11 30
            z4 04 02 11 30|06
            d6 26 04 03 43
            f5 03 53|03 05 16 25 24 04|18
            q5 03 53|03 05 16 25 24 04|08|28
            Q8 04 24 26 06 04 01 20 50 61 63|08|28
            m5 03 13|13 15 35 33 13|13 53
            M6 03 13|13 15 35 33 13|13 43 40
            l3 09 03 33
            L6 09 02 11 31 42 44
            H7 55 46 25 04|04 23 73
            x7 55 46 25 04|04 23 73|38
            T5 03 13 17|16 35 34 14|09|29
            h6 03 63|23 26 45 23|23 21 41 43
            Y8 03 23 12 11 30 60 71 73
            S7 03 05 25 43|03 43|45 43 73
            V6 03 05 25 43|03 63|43 49
            e5 03 23 45 15 33 53
            """);

    private Lettering() {}

    /** Capitals, digits and spaces, no wider than {@code width}. */
    public static void latin(Pen pen, String text, float width, float height) {
        latin(pen, text, width, height, 1);
    }

    /** The same, with strokes so many times as thick. */
    public static void latin(Pen pen, String text, float width, float height, float weight) {
        write(
                pen,
                text.chars()
                        .mapToObj(key -> key == ' ' ? StrokeLetter.SPACE : find(StrokeLetter.LATIN, key))
                        .toList(),
                width,
                height / 6,
                1,
                weight);
    }

    public static void arabic(Pen pen, String keys, float width, float height) {
        write(pen, keys.chars().mapToObj(key -> find(ARABIC, key)).toList(), width, height / 9, -1, 1);
    }

    /** A flat line that faces the front. */
    public static void stroke(Pen pen, float x0, float y0, float x1, float y1, float thickness) {
        Vector2f along = new Vector2f(x1 - x0, y1 - y0);
        along = (along.lengthSquared() > 0 ? along.normalize() : along.set(1, 1)).mul(thickness / 2);
        float x = along.x;
        float y = along.y;
        pen.face(
                point(x0 - 0.7f * x + y, y0 - 0.7f * y - x, 0),
                point(x1 + 0.7f * x + y, y1 + 0.7f * y - x, 0),
                point(x1 + 0.7f * x - y, y1 + 0.7f * y + x, 0),
                point(x0 - 0.7f * x - y, y0 - 0.7f * y + x, 0));
    }

    private static void write(
            Pen pen, List<StrokeLetter> letters, float width, float unit, int direction, float weight) {
        int units = letters.stream().mapToInt(StrokeLetter::width).sum() - 2;
        float step = direction * Math.min(unit * 1.35f, width / units);
        boolean cursive = direction < 0 && unit > 0.02f && pen.grade() == Grade.FINE;
        float x = -step * units / 2;
        for (StrokeLetter letter : letters) {
            for (List<Vector2f> stroke : letter.strokes()) {
                List<Vector2f> points = cursive ? rounded(stroke) : stroke;
                float left = x;
                List<Vector2f> placed = points.stream()
                        .map(at -> new Vector2f(left + at.x * step, at.y * unit))
                        .toList();
                Vector2f first = placed.get(0);
                if (stroke.size() == 1) {
                    stroke(pen, first.x, first.y, first.x, first.y, unit * 0.9f);
                } else {
                    ribbon(pen, placed, unit * 0.45f * weight);
                }
            }
            x += step * letter.width();
        }
    }

    /** One strip along a stroke, mitred at its bends. */
    private static void ribbon(Pen pen, List<Vector2f> points, float half) {
        int last = points.size() - 1;
        pen.draw(mesh -> Grid.draw(mesh, points.size(), 2, (column, row) -> true, (column, row) -> {
            Vector2f at = points.get(column);
            Vector2f before = heading(points, Math.max(0, column - 1));
            Vector2f after = heading(points, Math.min(last - 1, column));
            float mitre = (2 * row - 1) * half / Math.max(0.6f, 1 + before.dot(after));
            float overrun = column == 0 ? -half : column == last ? half : 0;
            Vector3f corner = point(
                    at.x - (before.y + after.y) * mitre + after.x * overrun,
                    at.y + (before.x + after.x) * mitre + after.y * overrun,
                    0);
            return mesh.vertex(corner, point(0, 0, 1), corner.x, corner.y);
        }));
    }

    private static Vector2f heading(List<Vector2f> points, int from) {
        return points.get(from + 1).sub(points.get(from), new Vector2f()).normalize();
    }

    /** Cuts every corner, as a brush does. */
    private static List<Vector2f> rounded(List<Vector2f> stroke) {
        List<Vector2f> points = new ArrayList<>(List.of(stroke.get(0)));
        for (int i = 1; i < stroke.size() - 1; i++) {
            points.add(stroke.get(i).lerp(stroke.get(i - 1), 0.25f, new Vector2f()));
            points.add(stroke.get(i).lerp(stroke.get(i + 1), 0.25f, new Vector2f()));
        }
        points.add(stroke.get(stroke.size() - 1));
        return points;
    }

    private static StrokeLetter find(Map<Character, StrokeLetter> alphabet, int key) {
        return Objects.requireNonNull(alphabet.get((char) key), () -> "no letter has the key " + (char) key);
    }
}
