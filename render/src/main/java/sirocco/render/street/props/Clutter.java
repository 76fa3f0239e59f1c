package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.Plot;

/** The things that stand about a market: barrels, sacks, jars, tyres, a cart and a skip. */
public final class Clutter {
    private static final Vector3fc MELON = new Vector3f(0.075f, 0.12f, 0.035f);

    private Clutter() {}

    public static void barrel(Pen pen) {
        int seed = pen.seed();
        Pen steel = pen.paint(
                        Material.PAINTED_METAL,
                        pen.pick(List.of(Palette.BLUE, Palette.OXBLOOD, Palette.OLIVE, Palette.TEAL, Palette.GREY)))
                .worn((x, y, z) -> 0.1f
                        + 0.4f * Noise.at(x * 3, y * 2, z * 3, seed)
                        + 0.3f * ShapeCurves.ramp(0.3f, 0.45f, Math.abs(y - 0.45f)))
                .dirty((x, y, z) -> 0.55f - 0.5f * y);
        if (pen.grade() != Grade.FINE) {
            steel.lathe(20, 0.29f, 0, 0.29f, 0.89f, 0, 0.89f);
            return;
        }
        for (float y : new float[] {0.012f, 0.3f, 0.6f, 0.888f}) {
            steel.at(0, y, 0).lathe(16, 0.275f, -0.022f, 0.298f, 0, 0.275f, 0.016f, 0.27f, -0.02f);
        }
        steel.lathe(16, 0.282f, 0, 0.282f, 0.3f, 0.282f, 0.6f, 0.282f, 0.872f, 0, 0.872f);
        Pen band = steel.paint(Material.PAINTED_METAL, Palette.LINEN);
        if (Math.floorMod(seed, 3) == 0) {
            band.lathe(16, 0.284f, 0.33f, 0.284f, 0.57f);
        }
        steel.at(0.17f, 0.872f, 0).lathe(8, 0.035f, 0, 0.035f, 0.018f, 0, 0.018f);
    }

    /** Open sacks of grain and spice before a pile of closed ones. */
    public static void sacks(Pen pen) {
        for (int i = -1; i <= 1; i++) {
            Pen sack = pen.at(i * 0.37f, 0, 0.2f)
                    .askew(0.05f)
                    .paint(Material.BURLAP)
                    .varied(0.25f)
                    .dirty((x, y, z) -> 0.5f - y);
            float height = pen.range(0.46f, 0.6f);
            int seed = pen.seed();
            sack.sheet(16, 7, (u, v) -> {
                float x = ShapeCurves.sin(u * ShapeCurves.TURN);
                float z = ShapeCurves.cos(u * ShapeCurves.TURN);
                float radius = 0.17f
                        + 0.035f * ShapeCurves.hump(v)
                        + 0.05f * Noise.at(x * 2.5f, v * 1.5f, z * 2.5f, seed) * (1 - v);
                return point(x * radius, v * height, z * radius);
            });
            sack.near(own -> own.tube(
                    12,
                    0.028f,
                    along -> point(
                            0.17f * ShapeCurves.sin(along * ShapeCurves.TURN),
                            height + 0.012f * ShapeCurves.sin(along * 2 * ShapeCurves.TURN),
                            0.17f * ShapeCurves.cos(along * ShapeCurves.TURN))));
            Wares.heap(sack.clean().at(0, height - 0.02f, 0), 0.17f, 0.1f);
        }
        for (int layer = 0; layer < 3; layer++) {
            pen.at(pen.range(-0.06f, 0.06f), layer * 0.2f, -0.2f)
                    .askew(0.05f)
                    .scale(1.85f, 1.4f, 1.25f)
                    .paint(Material.PLAIN)
                    .varied(0.25f)
                    .copy(Defences.SANDBAG);
        }
    }

    public static void jars(Pen pen) {
        for (int i = -1; i <= 1; i++) {
            float size = i == 0 ? pen.range(0.78f, 0.88f) : pen.range(0.55f, 0.72f);
            Pen clay = pen.at(i * 0.37f, 0, pen.range(-0.05f, 0.05f))
                    .turnY(ShapeCurves.PI + pen.range(-0.5f, 0.5f))
                    .paint(Material.PLASTER, Palette.blend(Palette.TERRACOTTA, Palette.ADOBE, pen.range(0, 1)))
                    .dirty((x, y, z) -> 0.85f - 0.6f * y)
                    .shaded(SpatialField.blotches(0.25f, 0.75f, 1.15f, i))
                    .scale(size);
            if (pen.grade() == Grade.FINE) {
                clay.lathe(
                        18, 0.13f, 0, 0.22f, 0.18f, 0.285f, 0.42f, 0.29f, 0.58f, 0.24f, 0.73f, 0.14f, 0.84f, 0.115f,
                        0.9f, 0.13f, 0.96f, 0.16f, 0.985f, 0.14f, 1, 0.1f, 0.95f, 0, 0.6f);
            } else {
                clay.lathe(28, 0.13f, 0, 0.28f, 0.36f, 0.27f, 0.67f, 0.115f, 0.87f, 0.16f, 1, 0, 0.96f);
            }
            for (int side : BOTH) {
                clay.fine(own -> own.tube(
                        6,
                        0.02f,
                        along -> point(
                                side * (0.24f - 0.12f * along + 0.08f * ShapeCurves.hump(along)),
                                0.71f + 0.22f * along,
                                0)));
            }
        }
    }

    public static void tyres(Pen pen) {
        if (pen.grade() == Grade.SKETCH) {
            pen.paint(Material.RUBBER).lathe(32, 0.34f, 0, 0.34f, 0.8f, 0, 0.7f);
            return;
        }
        for (int tyre = 0; tyre < 4; tyre++) {
            tyre(
                    pen.at(pen.range(-0.04f, 0.04f), 0.1f + tyre * 0.2f, pen.range(-0.04f, 0.04f))
                            .askew(0.04f),
                    0.33f,
                    0.2f);
        }
    }

    /** It lies flat, centred on the pen. */
    public static void tyre(Pen pen, float radius, float width) {
        Pen rubber = pen.clean().paint(Material.RUBBER).dirty(0.4f).scale(radius, width, radius);
        if (pen.grade() == Grade.FINE) {
            rubber.lathe(
                    16, 0.58f, -0.36f, 0.82f, -0.5f, 0.98f, -0.36f, 1, 0, 0.98f, 0.36f, 0.82f, 0.5f, 0.58f, 0.36f, 0.7f,
                    -0.36f);
        } else {
            rubber.lathe(20, 0.55f, -0.45f, 1, -0.42f, 1, 0.42f, 0.55f, 0.45f, 0.55f, -0.45f);
        }
    }

    /** A hand cart of melons. */
    public static void cart(Pen pen) {
        Pen wood = pen.paint(Material.PAINTED_WOOD, pen.pick(Palette.JOINERY))
                .worn(0.5f)
                .dirty(0.3f);
        wood.at(0, 0.5f, 0).block(1.75f, 0.3f, 0.95f, 0.01f);
        pen.paint(Material.PLANKS).darker(0.6f).block(1.3f, 0.5f, 0.8f, 0.01f);
        for (int side : BOTH) {
            wood.near(own -> {
                own.block(-0.9f, 0.82f, side * 0.46f, 0.9f, 0.93f, side * 0.49f, 0.006f);
                own.block(side * 0.87f, 0.82f, -0.48f, side * 0.9f, 0.93f, 0.48f, 0.006f);
                own.paint(Material.PLANKS).rod(-0.8f, 0.5f, side * 0.38f, 1.35f, 0.62f, side * 0.33f, 0.028f);
            });
            spokedWheel(pen.at(-0.15f, 0.42f, side * 0.55f).turnX(QUARTER));
        }
        pen.near(own -> {
            for (int melon = 0; melon < 22; melon++) {
                boolean above = melon >= 15;
                float x = above ? (melon - 18) * 0.2f : (melon % 5 - 2) * 0.33f;
                float z = above ? 0.15f - 0.3f * (melon % 2) : (Math.floorDiv(melon, 5) - 1) * 0.29f;
                melon(own.at(x, above ? 1.05f : 0.88f, z).turnZ(QUARTER).askew(0.5f));
            }
        });
    }

    /** Striped from its stalk, which points up the pen, to its tail. */
    private static void melon(Pen pen) {
        int seed = pen.seed();
        pen.paint(Material.PLASTER, Palette.blend(MELON, Palette.STRAW, pen.range(0, 0.15f)))
                .worn(0)
                .dirty(0.3f)
                .scale(pen.range(0.115f, 0.135f), pen.range(0.14f, 0.18f), 0.125f)
                .shaded((x, y, z) -> 0.62f + 0.38f * ShapeCurves.cos(7 * (float) StrictMath.atan2(x, z)))
                .sheet(
                        14,
                        5,
                        (u, v) -> point(0, -ShapeCurves.cos(v * PI), ShapeCurves.sin(v * PI))
                                .rotateY(u * TURN)
                                .mul(1 + 0.12f * Noise.at(3 * v, seed)));
    }

    public static void skip(Pen pen, Plot plot) {
        Pen steel = pen.paint(Material.PAINTED_METAL, pen.pick(List.of(Palette.GREEN, Palette.BLUE)))
                .worn(SpatialField.blotches(0.6f, 0.2f, 0.55f, pen.seed()))
                .dirty((x, y, z) -> 0.7f - 0.4f * y);
        float x = plot.width() / 2;
        float z = plot.depth() / 2;
        steel.turnY(QUARTER)
                .extrude(2 * x - 0.08f, 0.03f, 0.12f - z, 0.14f, z - 0.12f, 0.14f, z - 0.03f, 1.1f, 0.03f - z, 1.1f);
        steel.near(own -> {
            own.block(-x, 1.05f, -z, x, 1.13f, z, 0.015f);
            for (int side : BOTH) {
                own.paint(Material.RUBBER)
                        .at(side * x / 2, 1.13f, -z)
                        .turnX(side < 0 ? -0.02f : -0.2f)
                        .block(0.02f - x / 2, 0, 0, x / 2 - 0.02f, 0.05f, 2 * z, 0.02f);
                for (int end : BOTH) {
                    own.at(side * x * 0.45f, 0.16f, end * (z - 0.12f))
                            .turnX(end * 0.095f)
                            .block(0.07f, 0.9f, 0.08f, 0.012f);
                    own.paint(Material.RUBBER)
                            .at(side * (x - 0.2f), 0, end * (z - 0.22f))
                            .block(0.15f, 0.15f, 0.06f, 0.03f);
                }
            }
            Oddments.rubbish(own.at(0.3f, 0, z - 0.1f));
        });
    }

    /** A wooden pole with insulators, and a street lamp on an arm. */
    public static void pole(Pen pen, float height) {
        Pen leaning = pen.askew(0.012f);
        Pen wood = leaning.paint(Material.PLANKS).darker(0.5f).dirty((x, y, z) -> 0.6f - 0.2f * y);
        wood.lathe(10, 0.12f, -0.1f, 0.11f, 2, 0.08f, height, 0, height);
        Pen steel = leaning.paint(Material.PAINTED_METAL, Palette.GREY).worn(0.35f);
        steel.tube(8, 0.024f, along -> point(0, 5 + 0.7f * ShapeCurves.sin(along * 1.7f), 1.5f * along));
        Pen head = steel.at(0, 5.66f, 1.65f).scale(1, 1, 1.9f);
        head.lathe(12, 0.16f, 0, 0.13f, 0.07f, 0, 0.11f);
        head.clean().paint(Material.LAMP, Palette.SODIUM).lathe(12, 0, -0.08f, 0.1f, -0.055f, 0.155f, 0);
        leaning.at(0, 5.35f, 1.65f).light(Palette.SODIUM, 22, 17, false);
        wood.near(own -> {
            for (float y = height - 0.3f; y > height - 1; y -= 0.55f) {
                own.block(-0.045f, y, -0.7f, 0.045f, y + 0.09f, 0.7f, 0.01f);
                for (float z = -0.6f; z < 0.7f; z += 0.4f) {
                    own.paint(Material.PLAIN, Palette.LIME)
                            .at(0, y + 0.09f, z)
                            .fine(china -> china.lathe(6, 0.015f, 0, 0.04f, 0.05f, 0.035f, 0.1f, 0, 0.12f));
                }
            }
            steel.block(-0.14f, 2.3f, 0.08f, 0.14f, 2.75f, 0.24f, 0.015f);
        });
    }

    private static void spokedWheel(Pen hub) {
        hub.paint(Material.PLANKS).lathe(18, 0.35f, -0.03f, 0.42f, -0.03f, 0.42f, 0.03f, 0.35f, 0.03f, 0.35f, -0.03f);
        hub.paint(Material.PLANKS).near(own -> {
            own.lathe(8, 0, -0.07f, 0.07f, -0.06f, 0.07f, 0.06f, 0, 0.07f);
            for (int spoke = 0; spoke < 6; spoke++) {
                own.turnY(spoke * ShapeCurves.PI / 6).rod(-0.36f, 0, 0, 0.36f, 0, 0, 0.017f);
            }
        });
    }
}
