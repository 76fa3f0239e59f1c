package sirocco.render.street.parts;

import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.pen.ShapeCurves.squarish;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.pen.SpatialField;

/** Awnings, washing and rugs. */
public final class Textiles {
    private static final float STRIPE = 0.24f;
    private static final float VALANCE = 0.2f;

    /** A rug of fewer knots cannot show its diamonds, and is striped instead. */
    private static final int FEWEST_KNOTS = 200;

    private Textiles() {}

    /** Cloth that slopes from the pen toward the front, sags between its edges and ends in a scalloped hem. */
    public static void awning(Pen pen, float half, float reach, float drop, Vector3fc dye, boolean striped) {
        int seed = pen.seed();
        float sag = pen.range(0.13f, 0.19f) * reach;
        Surfaces.Shape shape = (u, v) -> point(
                (2 * u - 1) * half * (1 - 0.06f * hump(v)),
                -drop * (1 - v)
                        - sag * hump(v) * (0.5f + 0.5f * hump(u))
                        - 0.06f * (1 - v) * Math.abs(sin(u * 3 * ShapeCurves.PI))
                        + 0.11f * hump(v) * Noise.at(u * 9 + 9 * hump(v) * (u - 0.5f), v * 1.5f, 0.5f, seed),
                reach * (1 - v));
        Pen cloth = pen.clean()
                .dirty(SpatialField.blotches(0.9f, 0.25f, 0.7f, seed))
                .shaded(SpatialField.blotches(0.5f, 0.55f, 0.85f, seed + 1))
                .swaying((x, y, z) -> z < reach - 0.001f ? 0.035f * hump(z / reach) : 0.3f * (-drop - y));
        Vector3fc faded = Palette.blend(dye, Palette.LINEN, 0.11f);
        int stripes = pen.grade() == Grade.SKETCH || (pen.grade() == Grade.COARSE && !striped)
                ? 1
                : Math.round(2 * half / STRIPE) | 1;
        for (int stripe = 0; stripe < stripes; stripe++) {
            float from = (float) stripe / stripes;
            float share = 1f / stripes;
            Vector3fc between =
                    stripes == 1 ? Palette.blend(faded, Palette.LINEN, 0.4f) : stripe % 2 == 1 ? Palette.LINEN : faded;
            Pen band = cloth.paint(Material.CLOTH, striped ? between : faded);
            band.cloth(
                    pen.grade() == Grade.FINE ? 3 : 1,
                    pen.grade() == Grade.FINE ? 8 : 5,
                    (u, v) -> shape.at(from + u * share, v));
            band.cloth(pen.grade() == Grade.FINE ? 3 : 1, pen.grade() == Grade.FINE ? 2 : 1, (u, v) -> {
                float across = from + u * share;
                float flap = 0.2f * Noise.at(across * 17, seed);
                return new Vector3f(shape.at(across, 0))
                        .add(
                                0,
                                (v - 1) * (VALANCE + 0.05f * hump(u) + 0.4f * flap),
                                (1 - v) * (0.03f + Math.abs(flap)));
            });
        }
    }

    /** A sheet, a shirt or a pair of trousers that hangs from the pen. */
    public static void garment(Pen pen, float width, float drop) {
        Pen cloth = pen.clean()
                .paint(Material.CLOTH, pen.pick(Palette.WASHING))
                .varied(0.25f)
                .dirty(0.1f)
                .swaying((x, y, z) -> -0.14f * y);
        float cut = pen.range(0, 1);
        if (width > 0.7f || cut < 0.3f || pen.grade() == Grade.SKETCH) {
            drape(cloth, width, drop);
        } else if (cut < 0.7f) {
            drape(cloth, width * 0.8f, drop);
            for (int side : ShapeCurves.BOTH) {
                drape(cloth.at(side * width * 0.38f, -0.02f, 0.01f).turnZ(side * 0.35f), width * 0.26f, drop * 0.55f);
            }
        } else {
            for (int side : ShapeCurves.BOTH) {
                drape(cloth.at(side * width * 0.19f, 0, 0).turnZ(side * 0.04f), width * 0.4f, drop * 1.2f);
            }
        }
    }

    /** A rectangle that falls in folds from the pen. */
    public static void drape(Pen cloth, float width, float drop) {
        float phase = cloth.range(0, ShapeCurves.TURN);
        float lift = cloth.range(0, 0.1f);
        cloth.cloth(Math.max(2, Math.round(width * (cloth.grade() == Grade.FINE ? 20 : 12))), 4, (u, v) -> {
            float fall = 1 - v;
            float fold = sin(u * width * 17 + phase + fall) + 0.6f * sin(u * width * 7 + 2 * phase);
            return point(
                    (u - 0.5f) * width * (1 - 0.1f * fall),
                    -fall * drop * (1 + 0.02f * fold) - 0.02f * hump(u),
                    0.036f * fold * (0.35f + fall) + lift * fall * fall);
        });
    }

    /** A kilim of stepped diamonds inside a border. It stands on the pen and faces the front. */
    public static void rug(Pen pen, float width, float height) {
        List<Vector3fc> wools = pen.pick(List.of(
                List.of(Palette.OXBLOOD, Palette.INDIGO, Palette.STRAW, Palette.RED),
                List.of(Palette.RED, Palette.BROWN, Palette.LINEN, Palette.SAFFRON),
                List.of(Palette.TERRACOTTA, Palette.OXBLOOD, Palette.LINEN, Palette.TEAL),
                List.of(Palette.INDIGO, Palette.OXBLOOD, Palette.STRAW, Palette.SKY)));
        int repeat = pen.count(5, 8);
        float knot = pen.grade().choose(0.052f, 0.18f, 9);
        int columns = Math.round(width / knot) | 1;
        int rows = Math.round(height / knot) | 1;
        Pen wool = pen.clean()
                .dirty(0.35f)
                .worn(SpatialField.blotches(0.7f, 0, 0.6f, repeat))
                .shaded(SpatialField.blotches(0.3f, 0.5f, 0.85f, repeat));
        wool.paint(Material.CLOTH, wools.get(0))
                .leaf(
                        point(-width / 2, 0, 0),
                        point(width / 2, 0, 0),
                        point(width / 2, height, 0),
                        point(-width / 2, height, 0));
        wool.paint(Material.CLOTH, Palette.LINEN).fine(own -> fringe(own, width, height));
        for (int row = 0; row < rows && rows > 1; row++) {
            int start = 0;
            for (int column = 1; column <= columns; column++) {
                int thread = thread(start, row, columns, rows, repeat);
                if (column == columns || thread(column, row, columns, rows, repeat) != thread) {
                    if (thread > 0) {
                        wool.paint(Material.CLOTH, wools.get(thread))
                                .darker(1 - 0.3f * Noise.hash(row, repeat))
                                .panel(
                                        width * ((float) start / columns - 0.5f),
                                        height * row / rows,
                                        width * ((float) column / columns - 0.5f),
                                        height * (row + 1) / rows,
                                        0.003f);
                    }
                    start = column;
                }
            }
        }
    }

    /** The warp's loose ends at a rug's two sides, and the thick selvedge along the others. */
    private static void fringe(Pen pen, float width, float height) {
        for (int side : ShapeCurves.BOTH) {
            float x = side * width / 2;
            for (float y = 0.02f; y < height - 0.02f; y += 0.035f) {
                Vector3f tip = point(x + side * pen.range(0.04f, 0.08f), y + pen.range(-0.02f, 0.02f), 0);
                pen.leaf(point(x, y - 0.011f, 0.002f), point(x, y + 0.011f, 0.002f), tip);
            }
            float y = height / 2 * (1 + side);
            pen.darker(0.3f).rod(-width / 2, y, 0, width / 2, y, 0, 0.009f);
        }
    }

    /** A plump cushion that lies on the pen. */
    public static void cushion(Pen pen, float width, float height, float depth) {
        int seed = pen.seed();
        pen.sheet(12, 6, (u, v) -> {
            float around = u * ShapeCurves.TURN;
            float girth = squarish(sin(v * ShapeCurves.PI), 0.45f);
            float x = squarish(sin(around), 0.4f) * girth;
            float z = squarish(ShapeCurves.cos(around), 0.4f) * girth;
            float plump = 1 - 0.35f * x * x * z * z + 0.25f * Noise.at(x * 1.5f, v * 2, z * 1.5f, seed);
            return point(x * width / 2, height / 2 * (1 - plump * ShapeCurves.cos(v * ShapeCurves.PI)), z * depth / 2);
        });
    }

    private static int thread(int column, int row, int columns, int rows, int repeat) {
        int edge = Math.min(Math.min(column, columns - 1 - column), Math.min(row, rows - 1 - row));
        if (columns * rows < FEWEST_KNOTS) {
            return edge == 0 ? 1 : row % 3 == 0 ? 3 : 0;
        }
        if (edge < (columns > 15 ? 4 : 2)) {
            return edge == 3 ? 2 : edge == 1 && (column + row) % 4 < 2 ? 3 : 1;
        }
        int across = Math.abs(Math.floorMod(column - columns / 2 + repeat, 2 * repeat) - repeat);
        int along = Math.abs(Math.floorMod(row - rows / 2 + repeat, 2 * repeat) - repeat);
        int ring = across + along;
        return ring == 2 ? 2 : ring < repeat - 2 ? 1 : ring == repeat - 1 ? 3 : ring == 2 * repeat - 2 ? 2 : 0;
    }
}
