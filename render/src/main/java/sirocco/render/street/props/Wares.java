package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Solids;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/** What the market sells. Each thing stands on the pen. */
public final class Wares {
    private static final InstancedModel HEAP = new InstancedModel("fruit", 6, Wares::fruit);

    public static final int GROCERIES = 0;
    public static final int POTTERY = 1;
    public static final int CLOTH = 2;

    /** The size of a tray of fruit, in metres. */
    public static final float TRAY_WIDTH = 0.56f;

    private static final float TRAY_DEPTH = 0.44f;

    public static final List<Vector3fc> FRUIT = List.of(
            Palette.ORANGE,
            new Vector3f(0.72f, 0.52f, 0.04f),
            new Vector3f(0.5f, 0.03f, 0.015f),
            Palette.ORANGE,
            new Vector3f(0.2f, 0.3f, 0.035f));

    public static final List<Vector3fc> VEGETABLES = List.of(
            new Vector3f(0.52f, 0.04f, 0.015f),
            new Vector3f(0.42f, 0.27f, 0.12f),
            new Vector3f(0.07f, 0.17f, 0.025f),
            new Vector3f(0.07f, 0.02f, 0.06f),
            new Vector3f(0.5f, 0.2f, 0.07f));

    public static final List<Vector3fc> SPICES = List.of(
            Palette.SAFFRON,
            Palette.RED,
            Palette.TERRACOTTA,
            Palette.OLIVE,
            Palette.ORANGE,
            Palette.BROWN,
            Palette.STRAW);

    private Wares() {}

    /** A shelf's worth of one trade's goods, centred on the pen. */
    public static void row(Pen pen, float length, int trade) {
        for (float x = -length / 2; x < length / 2 - 0.18f; ) {
            float width = Math.min(length / 2 - x, pen.range(0.2f, 0.36f));
            pen.clean().at(x + width / 2, 0, 0).apart(own -> {
                switch (trade) {
                    case POTTERY -> pot(own, Math.min(0.3f, width));
                    case CLOTH -> folded(own, width - 0.02f, 0.22f);
                    default -> groceries(own, width - 0.02f);
                }
            });
            x += width + (pen.chance(0.15f) ? 0.14f : 0);
        }
    }

    public static void tray(Pen pen, Vector3fc produce) {
        Pen wood = pen.paint(Material.PAINTED_WOOD, Palette.STRAW).worn(0.3f).varied(0.3f);
        float x = TRAY_WIDTH / 2;
        float z = TRAY_DEPTH / 2;
        wood.near(own -> {
            for (int side : ShapeCurves.BOTH) {
                own.box(-x, 0, side * z, x, 0.11f, side * (z - 0.012f));
                own.box(side * x, 0, -z, side * (x - 0.014f), 0.12f, z);
            }
        });
        pen.paint(Material.PLAIN, produce)
                .darker(0.68f)
                .turnY(pen.count(0, 1) * ShapeCurves.PI)
                .copy(HEAP);
    }

    /** The heap in a tray, white, to be tinted. */
    private static void fruit(Pen pen) {
        float x = TRAY_WIDTH / 2 - 0.02f;
        float z = TRAY_DEPTH / 2 - 0.02f;
        Pen skin = pen.paint(Material.PLAIN);
        boolean fine = pen.grade() == Grade.FINE;
        skin.darker(fine ? 0.15f : 0.7f)
                .cloth(
                        6,
                        6,
                        (u, v) -> point(
                                (2 * u - 1) * x,
                                (fine ? 0.06f : 0.11f) + 0.1f * ShapeCurves.hump(u) * ShapeCurves.hump(v),
                                (1 - 2 * v) * z));
        for (int row = 0; row < 6 && fine; row++) {
            for (int column = 0; column < 7 - row % 2; column++) {
                float u = (column + 0.5f + 0.5f * (row % 2)) / 7;
                float v = (row + 0.5f) / 6;
                float y = 0.075f + 0.11f * ShapeCurves.hump(u) * ShapeCurves.hump(v) + pen.range(0, 0.04f);
                oneFruit(pen.at(
                        (2 * u - 1) * x + pen.range(-0.018f, 0.018f), y, (1 - 2 * v) * z + pen.range(-0.018f, 0.018f)));
            }
        }
    }

    /** Lopsided, riper on one cheek, and with the stub of its stalk. */
    private static void oneFruit(Pen pen) {
        float radius = pen.range(0.033f, 0.045f);
        Pen fruit = pen.askew(1.3f).scale(radius * pen.range(0.9f, 1.1f), radius * pen.range(0.85f, 1.25f), radius);
        fruit.paint(Material.LEATHER, new Vector3f(pen.range(0.8f, 1), pen.range(0.65f, 1), 0.6f))
                .shaded((x, y, z) -> 0.85f + 0.25f * x)
                .dirty(pen.chance(0.15f) ? 0.7f : 0)
                .draw(mesh -> Solids.sphere(mesh, 1, 9));
        fruit.paint(Material.BARK).darker(0.4f).lathe(3, 0.14f, 0.95f, 0, 1.12f);
    }

    /** Spice in a basket with a rolled rim, and sometimes its price on a stick. */
    public static void spice(Pen pen, float radius) {
        pen.paint(Material.BURLAP).near(own -> {
            own.varied(0.3f).lathe(14, radius * 0.75f, 0, radius, 0.12f, radius * 0.9f, 0.13f);
            own.fine(
                    rim -> rim.lathe(14, radius, 0.095f, radius * 1.08f, 0.12f, radius, 0.145f, radius * 0.9f, 0.125f));
        });
        heap(pen.at(0, 0.115f, 0), radius * 0.92f, radius * pen.range(0.45f, 0.85f));
        pen.fine(own -> {
            Pen stick = own.at(0, 0.12f, -0.4f * radius).askew(0.25f);
            if (own.chance(0.5f)) {
                stick.paint(Material.PLANKS).rod(0, 0, -0.005f, 0, 0.24f, -0.005f, 0.004f);
                stick.paint(Material.PLASTER, Palette.LIME).box(-0.05f, 0.2f, 0, 0.05f, 0.265f, 0.002f);
                Lettering.latin(
                        stick.paint(Material.PLAIN, Palette.IRON).at(0, 0.232f, 0.004f),
                        Integer.toString(own.count(12, 95)),
                        0.07f,
                        0.04f);
            }
        });
    }

    /** Powder that has slumped, with a hollow where it was scooped. */
    public static void heap(Pen pen, float radius, float height) {
        int seed = pen.seed();
        Pen powder = pen.spun().paint(Material.CONCRETE, pen.pick(SPICES).mul(1.9f, new Vector3f()));
        if (pen.grade() != Grade.FINE) {
            powder.lathe(12, radius, 0, 0, height);
            return;
        }
        powder.sheet(14, 6, (u, v) -> {
            float x = (1 - v) * ShapeCurves.sin(u * ShapeCurves.TURN);
            float z = (1 - v) * ShapeCurves.cos(u * ShapeCurves.TURN);
            float scoop = ShapeCurves.ramp(0.5f, 0.05f, point(x - 0.4f, 0, z).length());
            float slump = 1 - 0.65f * scoop + 0.5f * Noise.at(3 * x, 0.5f, 3 * z, seed);
            return point(x * radius, height * ShapeCurves.sin(v * ShapeCurves.QUARTER) * slump, z * radius);
        });
    }

    /** A jug, a tagine, a stack of bowls or a teapot, about {@code size} across. */
    public static void pot(Pen pen, float size) {
        Pen clay = pen.paint(Material.PLAIN, pen.pick(Palette.GLAZES))
                .varied(0.2f)
                .dirty(0.2f)
                .scale(size)
                .spun();
        int kind = pen.count(0, 3);
        if (pen.grade() != Grade.FINE) {
            clay.lathe(10, 0.42f, 0, 0.1f, kind == 2 ? 0.4f : 0.85f);
            return;
        }
        switch (kind) {
            case 0 -> clay.lathe(10, 0.2f, 0, 0.38f, 0.3f, 0.36f, 0.55f, 0.16f, 0.8f, 0.2f, 1, 0, 0.9f);
            case 1 ->
                clay.lathe(12, 0.3f, 0, 0.48f, 0.14f, 0.42f, 0.16f, 0.2f, 0.42f, 0.06f, 0.68f, 0.09f, 0.76f, 0, 0.78f);
            case 2 -> {
                for (int bowl = 2; bowl >= 0; bowl--) {
                    clay.at(0, bowl * 0.1f, 0).lathe(10, 0.18f, 0, 0.42f, 0.26f, 0, 0.14f);
                }
            }
            default -> teapot(clay.paint(Material.BARE_METAL, Palette.BRASS));
        }
    }

    /** One metre high, to be scaled. */
    public static void teapot(Pen metal) {
        metal.lathe(10, 0.2f, 0, 0.34f, 0.16f, 0.3f, 0.36f, 0.15f, 0.52f, 0.17f, 0.58f, 0.03f, 0.74f, 0, 0.84f);
        metal.fine(own -> {
            own.tube(
                    4,
                    along -> 0.06f - 0.035f * along,
                    along -> point(0.28f + 0.24f * along, 0.18f + 0.42f * along * along, 0));
            own.tube(
                    5,
                    0.025f,
                    along -> point(-0.3f + 0.14f * along - 0.2f * ShapeCurves.hump(along), 0.2f + 0.34f * along, 0));
        });
    }

    /** A painted dish that lies on the pen. */
    public static void plate(Pen pen, float radius) {
        Pen glaze = pen.paint(
                        Material.PLAIN, pen.pick(List.of(Palette.BLUE, Palette.TEAL, Palette.SAFFRON, Palette.OXBLOOD)))
                .scale(radius);
        glaze.lathe(16, 0.6f, 0, 1, 0.2f, 0.8f, 0.16f);
        glaze.paint(Material.PLAIN, Palette.LIME).lathe(16, 0.8f, 0.16f, 0.4f, 0.06f);
        glaze.lathe(16, 0.4f, 0.06f, 0, 0.05f);
    }

    /** A pile of folded cloth. */
    public static void folded(Pen pen, float width, float depth) {
        float layer = pen.grade() == Grade.FINE ? 0.06f : 0.2f;
        float height = pen.range(0.12f, 0.27f);
        for (float y = 0; y < height; y += layer) {
            pen.paint(Material.CLOTH, pen.pick(Palette.DYES))
                    .darker(0.75f)
                    .varied(0.3f)
                    .dirty(0.35f)
                    .at(0, y, 0)
                    .askew(0.025f)
                    .turnY(pen.range(-0.1f, 0.1f))
                    .block(width, layer, depth, 0.022f);
        }
    }

    private static void groceries(Pen pen, float width) {
        Vector3fc colour = Palette.blend(pen.pick(Palette.PACKETS), Palette.STRAW, 0.25f);
        Pen packet = pen.paint(Material.PLASTER, colour)
                .worn(0)
                .darker(0.8f)
                .varied(0.4f)
                .dirty(0.45f);
        float height = pen.range(0.13f, 0.27f);
        if (pen.grade() != Grade.FINE) {
            packet.at(0, 0, 0.07f)
                    .leaf(
                            point(-width / 2, 0, 0),
                            point(width / 2, 0, 0),
                            point(width / 2, height, 0),
                            point(-width / 2, height, 0));
            return;
        }
        Vector3fc printed = colour.y() > 0.25f ? Palette.OXBLOOD : pen.pick(List.of(Palette.LINEN, Palette.OCHRE));
        boolean bottles = pen.chance(0.45f);
        int count = Math.max(1, Math.round(width / (bottles ? 0.085f : 0.11f)));
        float half = width / count / 2 - 0.006f;
        for (int i = 0; i < count; i++) {
            Pen one = packet.at(width * ((i + 0.5f) / count - 0.5f), 0, pen.range(-0.03f, 0.04f))
                    .turnY(pen.range(-0.22f, 0.22f))
                    .varied(0.25f);
            Pen paper = one.paint(Material.PLASTER, printed).varied(0.2f);
            if (pen.chance(0.14f)) {
                continue;
            }
            if (bottles) {
                one.paint(Material.LENS, Palette.blend(colour, Palette.SOOT, 0.75f))
                        .lathe(6, half, 0, half, height * 0.6f, half * 0.35f, height * 0.8f, half * 0.3f, height);
                paper.lathe(6, half + 0.002f, height * 0.2f, half + 0.002f, height * 0.45f);
            } else {
                one.box(-half, 0, -0.04f, half, height, 0.04f);
                print(paper.at(0, 0, 0.042f), half, height);
            }
        }
    }

    /** A packet's front: a band, a lozenge and lines of small print. */
    private static void print(Pen ink, float half, float height) {
        ink.panel(-half, 0.78f * height, half, 0.9f * height, 0);
        ink.at(0, 0.52f * height, 0)
                .turnZ(QUARTER / 2)
                .panel(-0.35f * half, -0.35f * half, 0.35f * half, 0.35f * half, 0);
        for (int line = 1; line <= 2; line++) {
            ink.panel(
                    -0.7f * half, 0.1f * line * height, (0.5f * line - 0.3f) * half, (0.1f * line + 0.03f) * height, 0);
        }
    }
}
