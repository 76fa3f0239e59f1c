package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.fieldStone;
import static sirocco.render.street.village.VillagePaints.rubble;
import static sirocco.render.street.village.VillagePaints.timber;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Plot;

/** Field walls, firewood and hay. The pen is at the middle of each one's floor. */
final class Farmyard {
    private static final Vector3fc SAWN = new Vector3f(0.42f, 0.31f, 0.19f);
    private static final Vector3fc LOG = new Vector3f(0.13f, 0.095f, 0.065f);
    private static final float BALE_HEIGHT = 0.36f;

    private Farmyard() {}

    /** Laid without mortar, under a row of stones on edge. */
    static void dryWall(Pen pen, Plot plot) {
        float half = plot.width() / 2;
        float face = plot.depth() / 2;
        float top = 0.82f * plot.height();
        boolean laid = pen.grade() == Grade.FINE;
        float inset = laid ? 0.06f : 0;
        rubble(pen)
                .darker(laid ? 0.3f : 0.9f)
                .box(
                        inset - half,
                        -0.1f,
                        inset - face,
                        half - inset,
                        pen.grade() == Grade.SKETCH ? plot.height() : top,
                        face - inset);
        for (int side : BOTH) {
            pen.turnY(side < 0 ? PI : 0).fine(own -> courses(own, half, face, top));
        }
        pen.near(own -> {
            float pitch = own.grade().choose(0.13f, 0.3f, 1);
            for (float x = pitch / 2 - half; x < half; x += pitch) {
                fieldStone(own)
                        .at(x, top - 0.03f, 0)
                        .turnZ(laid ? 0.16f : 0)
                        .askew(0.08f)
                        .block(
                                pitch * 0.95f,
                                plot.height() - top + own.range(0, 0.07f),
                                plot.depth() * own.range(0.75f, 0.95f),
                                0.035f);
            }
        });
    }

    static void woodpile(Pen pen, Plot plot) {
        float half = plot.width() / 2;
        float end = plot.depth() / 2;
        float pitch = pen.grade().choose(0.155f, 0.21f, 0.34f);
        pen.paint(Material.PLANKS)
                .darker(0.25f)
                .box(0.07f - half, -0.05f, 0.07f - end, half - 0.07f, plot.height() - 0.09f, end - 0.07f);
        int rows = Math.round(plot.height() / (0.88f * pitch));
        for (int row = 0; row < rows; row++) {
            float y = pitch / 2 + row * (plot.height() - pitch) / Math.max(1, rows - 1);
            for (float x = pitch * (row % 2 == 0 ? 0.5f : 1) - half; x < half - 0.4f * pitch; x += pitch) {
                log(
                        pen.at(x, y, pen.range(-0.035f, 0.035f)).turnX(QUARTER).spun(),
                        pitch * pen.range(0.44f, 0.58f),
                        end - 0.02f);
            }
        }
        for (int x : BOTH) {
            for (int z : BOTH) {
                timber(pen)
                        .near(own -> own.at(x * (half - 0.02f), -0.05f, z * end / 2)
                                .block(0.06f, plot.height() + 0.14f, 0.06f, 0.01f));
            }
        }
    }

    static void hay(Pen pen, Plot plot) {
        bales(pen, plot.width(), plot.height(), plot.depth());
    }

    /** Loose hay on a wagon, with a locker between its wheels. */
    static void hayWagon(Pen pen, Plot plot) {
        float bed = 0.72f;
        float half = plot.width() / 2 - 0.05f;
        float side = plot.depth() / 2 - 0.03f;
        Pen wood = pen.paint(Material.PAINTED_WOOD, pen.chance(0.5f) ? Palette.OXBLOOD : Palette.TEAL)
                .worn(0.6f)
                .dirty(0.4f);
        wood.block(-half, bed - 0.14f, -side, half, bed, side, 0.015f);
        pen.at(0, bed, 0).apart(new HayLoad(half, plot.height() - bed, side, pen.seed())::draw);
        timber(pen).darker(0.35f).block(2 * half - 0.3f, bed - 0.14f, 2 * side - 0.4f, 0);
        for (int z : BOTH) {
            for (int x : BOTH) {
                cartWheel(
                        timber(pen)
                                .at(x * 0.6f * half, 0.5f, z * (side + 0.02f))
                                .turnX(z * QUARTER),
                        0.5f);
            }
            wood.near(own -> {
                for (float x = 0.1f - half; x < half; x += (2 * half - 0.22f) / 5) {
                    own.block(x - 0.03f, bed, z * (side - 0.03f), x + 0.03f, bed + 0.85f, z * (side + 0.02f), 0.008f);
                }
                own.block(-half, bed + 0.7f, z * side, half, bed + 0.78f, z * (side + 0.035f), 0.008f);
            });
        }
    }

    /** A hand cart of pumpkins. */
    static void cart(Pen pen, Plot plot) {
        float half = plot.width() / 2 - 0.05f;
        float side = plot.depth() / 2 - 0.1f;
        Pen wood = pen.paint(Material.PAINTED_WOOD, pen.pick(VillagePaints.SHUTTERS))
                .worn(0.45f)
                .dirty(0.4f);
        timber(pen).darker(0.6f).box(0.03f - half, 0.3f, 0.03f - side, half - 0.03f, 0.84f, side - 0.03f);
        for (int z : BOTH) {
            cartWheel(timber(pen).at(-0.15f, 0.47f, z * (side + 0.06f)).turnX(z * QUARTER), 0.47f);
            timber(pen).block(half - 0.12f, -0.03f, z * (side - 0.1f), half - 0.04f, 0.35f, z * side, 0.01f);
        }
        for (float y = 0.3f; y < 0.8f; y += 0.2f) {
            wood.varied(0.25f).at(0, y, 0).block(2 * half, 0.18f, 2 * side, 0.01f);
        }
        pen.near(own -> {
            for (float x = 0.22f - half; x < half - 0.1f; x += 0.33f) {
                for (int z = -1; z <= 1; z++) {
                    own.paint(Material.PLAIN, Palette.blend(Palette.ORANGE, Palette.SAFFRON, own.range(0, 1)))
                            .varied(0.4f)
                            .dirty(0.4f)
                            .at(x, 0.93f, 0.3f * z)
                            .askew(0.4f)
                            .scale(own.range(0.13f, 0.18f))
                            .sheet(
                                    16,
                                    6,
                                    (u, v) -> point(
                                                    0,
                                                    -0.7f * cos(v * PI),
                                                    sin(v * PI) * (1 + 0.06f * cos(u * 8 * TURN)))
                                            .rotateY(u * TURN));
                }
            }
        });
    }

    /** Spokes in an iron tyre. Its hub points up the pen's Y axis. */
    private static void cartWheel(Pen hub, float radius) {
        float inner = radius - 0.07f;
        hub.lathe(24, inner, -0.03f, radius, -0.03f, radius, 0.03f, inner, 0.03f, inner, -0.03f);
        iron(hub).near(own -> own.lathe(24, radius + 0.008f, -0.032f, radius + 0.008f, 0.032f));
        hub.near(own -> own.lathe(8, 0.09f, -0.1f, 0.08f, 0.06f, 0, 0.08f));
        int spokes = (int) hub.grade().choose(6, 4, 2);
        for (int spoke = 0; spoke < spokes; spoke++) {
            hub.turnY(spoke * PI / spokes).box(-inner, -0.015f, -0.018f, inner, 0.015f, 0.018f);
        }
    }

    private static void bales(Pen pen, float width, float height, float depth) {
        Pen straw = pen.paint(Material.STRAW).worn(0).dirty(0.25f);
        int tiers = Math.max(1, Math.round(height / BALE_HEIGHT));
        for (int tier = 0; tier < tiers; tier++) {
            boolean sketch = pen.grade() == Grade.SKETCH;
            int along = Math.max(1, Math.round(width / (tier % 2 == 0 ? 1 : 0.66f)));
            int across = sketch ? 1 : Math.max(1, Math.round(depth / (tier % 2 == 0 ? 0.5f : 1)));
            for (int i = 0; i < along * across; i++) {
                Pen spot = straw.varied(0.25f)
                        .at(
                                (i % along + 0.5f) * width / along - width / 2,
                                tier * height / tiers,
                                (Math.floorDiv(i, along) + 0.5f) * depth / across - depth / 2);
                spot.varied(0.25f)
                        .askew(sketch ? 0 : 0.05f)
                        .apart(own -> bale(own, width / along, height / tiers, depth / across));
            }
        }
    }

    private static void bale(Pen straw, float width, float height, float depth) {
        Pen shaded = straw.shaded((x, y, z) -> 0.62f + 0.38f * y / height);
        if (straw.grade() != Grade.FINE) {
            shaded.block(width - 0.01f, height + 0.005f, depth - 0.01f, 0);
            return;
        }
        boolean across = depth > width;
        Bale form = new Bale(Math.max(width, depth), height, Math.min(width, depth), straw.seed());
        form.draw(shaded.turnY(across ? QUARTER : 0));
        straw.fine(own -> {
            for (int i = 0; i < 110; i++) {
                int side = own.count(0, 4);
                float x = side == 0 ? width / 2 : side == 1 ? -width / 2 : own.range(-0.48f, 0.48f) * width;
                float z = side == 2 ? depth / 2 : side == 3 ? -depth / 2 : own.range(-0.48f, 0.48f) * depth;
                own.paint(Material.CLOTH, VillagePaints.HAY)
                        .darker(own.range(0.5f, 1.1f))
                        .at(x, side == 4 ? height : own.range(0, height), z)
                        .turnY(side < 2 ? QUARTER : 0)
                        .askew(0.6f)
                        .leaf(point(-0.12f, -0.004f, -0.004f), point(0.15f, 0, 0), point(-0.12f, 0.004f, 0.004f));
            }
        });
    }

    private static void log(Pen axis, float radius, float half) {
        Pen sawn = axis.paint(Material.STUCCO, SAWN).varied(0.45f).dirty(0.3f);
        axis.paint(Material.PAINTED_WOOD, LOG).varied(0.3f).lathe(7, radius, -half, radius, half);
        sawn.lathe(7, radius, half, 0, half);
        sawn.lathe(7, 0, -half, radius, -half);
    }

    private static void courses(Pen pen, float half, float face, float top) {
        for (float y = -0.04f; y < top - 0.03f; ) {
            float high = Math.min(top, y + pen.range(0.11f, 0.21f));
            for (float x = -half; x < half - 0.01f; ) {
                float next = x + pen.range(0.18f, 0.5f);
                float right = next > half - 0.12f ? half : next;
                fieldStone(pen)
                        .at((x + right) / 2, y, face / 2 - 0.03f * y + pen.range(-0.012f, 0.012f))
                        .askew(0.04f)
                        .block(right - x - 0.008f, high - y - 0.006f, face, 0.03f);
                x = right;
            }
            y = high;
        }
    }
}
