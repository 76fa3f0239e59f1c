package sirocco.render.street.parts;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;

import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Span;

/** Dressed stone: arches, jambs, ledges and corbels. The pen stands on the face of a wall. */
public final class Stonework {
    /** Metres along and up a cell of the {@code STONE} texture, and the share of a cell by which each course slides. */
    private static final float BLOCK_LENGTH = 1.2f;

    private static final float BLOCK_HEIGHT = 0.3f;
    private static final float BLOCK_SLIDE = 0.383f;

    private Stonework() {}

    /** The wedges of an arch, each standing a little proud of the wall. */
    public static void voussoirs(Pen stone, Opening arch, float thickness) {
        float inner = arch.width() / 2 - 0.025f;
        int count = Math.round(PI * inner / (thickness * stone.grade().choose(1.05f, 2, 3))) | 1;
        float half = PI / count / 2 * 0.985f;
        for (int i = 0; i < count; i++) {
            float outer = inner + thickness * (i == count / 2 ? 1.25f : stone.range(0.9f, 1.1f));
            float near = inner * ShapeCurves.sin(half);
            float far = outer * ShapeCurves.sin(half);
            weathered(stone)
                    .dirty(stone.range(0.25f, 0.7f))
                    .at(0, arch.spring(), -0.03f + stone.range(0, 0.012f))
                    .turnZ(PI * ((i + 0.5f) / count - 0.5f))
                    .extrude(0.14f, thickness > 0.25f ? 0.012f : 0, -near, inner, near, inner, far, outer, -far, outer);
        }
    }

    /** Stones up both sides of an opening, long and short by turns. */
    public static void jambs(Pen stone, Opening opening, float width) {
        int courses = Math.max(1, Math.round(opening.spring() / stone.grade().choose(0.45f, 2, 3)));
        float course = opening.spring() / courses;
        float inner = opening.width() / 2 - 0.025f;
        for (int side : BOTH) {
            for (int i = 0; i < courses; i++) {
                float outer = inner + width * (i % 2 == 0 ? 1.25f : 0.9f) * stone.range(0.92f, 1.04f);
                weathered(stone)
                        .dirty((x, y, z) -> Math.max(0.35f, 0.8f - 0.4f * y))
                        .block(
                                side * inner,
                                i * course,
                                -0.1f,
                                side * outer,
                                (i + 1) * course,
                                stone.range(0.035f, 0.05f),
                                0.014f);
            }
        }
    }

    /**
     * A hewn corner stone, whose edges sink into the joints round it. The pen is at the foot of the corner. One face
     * runs along its X, and the other back from it. Each shows part of one block of {@code STONE}.
     */
    public static void quoin(Pen pen, float along, float back, float height) {
        float[] round = {-back, 0.025f - back, -back / 2, -0.015f, 0.015f, along / 2, along - 0.025f, along};
        float[] up = {0, 0.02f, height / 2, height - 0.02f, height};
        float proud = pen.range(0.012f, 0.026f);
        int course = pen.count(0, 99);
        int seed = pen.seed();
        pen.draw(mesh -> Grid.draw(mesh, round.length, up.length, (column, row) -> true, (column, row) -> {
            int end = column == 0 ? -1 : column == round.length - 1 ? 1 : 0;
            int bed = row == 0 ? -1 : row == up.length - 1 ? 1 : 0;
            float chipped = Noise.hash(column + round.length * row, seed);
            float out = end != 0 || bed != 0 ? -0.004f : proud * (1 - 0.8f * chipped * chipped);
            float at = round[column] * (1 - 0.1f * Noise.hash(row + (column < 4 ? 0 : 9), seed + 1));
            float y = up[row] - Math.signum(row - 2f) * 0.014f * Noise.hash(column, seed + 2);
            float lean = 1.2f * end + 0.5f * (chipped - 0.5f);
            float rise = 1.2f * bed + 0.4f * (Noise.hash(column + round.length * row, seed + 3) - 0.5f);
            return mesh.vertex(
                    at < 0 ? point(-out, y, at) : point(at, y, out),
                    at < 0 ? point(-1, rise, lean) : point(lean, rise, 1),
                    BLOCK_LENGTH * (0.26f * (round[column] + back) / (along + back) + 0.004f - course * BLOCK_SLIDE),
                    BLOCK_HEIGHT * (course + mix(0.04f, 0.96f, up[row] / height)));
        }));
    }

    /** From close by it is laid in lengths, none quite in line with the last. */
    public static void ledge(Pen pen, Span span, float y, float height, float reach, float back) {
        float from = span.from() - reach * 0.95f;
        float to = span.to() + reach * 0.9f;
        int lengths = pen.grade() == Grade.FINE ? Math.max(1, Math.round(span.length() / 2.4f)) : 1;
        for (int i = 0; i < lengths; i++) {
            float lift = pen.range(-0.008f, 0.008f);
            pen.varied(0.1f)
                    .block(
                            ShapeCurves.mix(from, to, (float) i / lengths),
                            y + lift,
                            -back,
                            ShapeCurves.mix(from, to, (i + 1f) / lengths),
                            y + lift + height,
                            reach + pen.range(-0.006f, 0.006f),
                            0.014f);
        }
    }

    /** One stone of many, with a tone of its own that drifts across it. */
    private static Pen weathered(Pen stone) {
        return stone.varied(0.32f).shaded(SpatialField.blotches(0.3f, 0.82f, 1, 5));
    }

    public static void corbel(Pen pen, float reach, float thickness) {
        pen.turnY(-QUARTER).extrude(thickness, 0, 0, 0, reach, 0, reach, -0.08f, reach * 0.35f, -0.22f, 0, -0.45f);
    }
}
