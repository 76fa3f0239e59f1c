package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.brick;
import static sirocco.render.street.village.VillagePaints.dressed;
import static sirocco.render.street.village.VillagePaints.rubble;
import static sirocco.render.street.village.VillagePaints.timber;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Textiles;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Plot;

/** What stands in the rooms. The pen is at the middle of each one's floor. */
final class HouseFurniture {
    private static final Vector3fc EMBERS = new Vector3f(1, 0.26f, 0.04f);
    private static final Vector3fc RUSH = new Vector3f(0.42f, 0.31f, 0.14f);

    private HouseFurniture() {}

    /** An open fire under a beam and a hood. */
    static void hearth(Pen pen, Plot plot) {
        float half = plot.width() / 2;
        float back = -plot.depth() / 2;
        float mantel = 1.3f;
        brick(pen).block(-half, 0, back, half, 0.22f, -back, 0.02f);
        brick(pen).darker(0.25f).dirty(0.9f).box(0.1f - half, 0.2f, back, half - 0.1f, mantel, back + 0.3f);
        for (int side : BOTH) {
            rubble(pen)
                    .block(
                            side * (half - 0.32f),
                            0.2f,
                            back + 0.005f,
                            side * (half - 0.01f),
                            mantel,
                            -back - 0.03f,
                            0.02f);
        }
        timber(pen).block(-half - 0.03f, mantel, back, half + 0.03f, mantel + 0.2f, 0.03f - back, 0.02f);
        pen.paint(Material.STUCCO, VillagePaints.LIMEWASH)
                .dirty(0.45f)
                .at(0, 0, back + 0.25f)
                .extrude(
                        0.5f,
                        0.02f,
                        0.1f - half,
                        mantel + 0.2f,
                        half - 0.1f,
                        mantel + 0.2f,
                        half - 0.28f,
                        plot.height() + 0.02f,
                        0.28f - half,
                        plot.height() + 0.02f);
        pen.at(0, mantel + 0.2f, 0.26f).fine(own -> Larder.row(own, 1.3f));
        pen.at(0, 0.24f, 0.13f).near(own -> {
            for (int log = 0; log < 4; log++) {
                timber(own)
                        .darker(0.25f)
                        .at(0, 0.035f * log, 0)
                        .turnY(own.range(-0.5f, 0.5f))
                        .block(0.6f, 0.08f, 0.08f, 0.025f);
                own.paint(Material.GLOW, EMBERS)
                        .darker(0.5f)
                        .at(own.range(-0.22f, 0.22f), 0.01f, own.range(0, 0.1f))
                        .lump(0.16f, 0.07f, 0.1f, 0.4f);
            }
            own.at(0, 0.35f, 0.35f).light(EMBERS, 1.2f, 4, true);
        });
    }

    /** A cupboard under a rack of plates. */
    static void dresser(Pen pen, Plot plot) {
        float half = plot.width() / 2;
        float back = -plot.depth() / 2;
        float top = 0.94f;
        Pen wood = pen.chance(0.5f)
                ? timber(pen)
                : pen.paint(Material.PAINTED_WOOD, pen.pick(VillagePaints.SHUTTERS))
                        .worn(0.2f);
        wood.block(0.02f - half, 0, back, half - 0.02f, top - 0.04f, -back - 0.04f, 0.01f);
        timber(pen).block(-half, top - 0.04f, back, half, top, -back, 0.012f);
        wood.darker(0.7f).box(0.03f - half, top, back, half - 0.03f, plot.height() - 0.05f, back + 0.1f);
        wood.block(-half, plot.height() - 0.12f, back, half, plot.height() - 0.02f, back + 0.34f, 0.02f);
        for (int side : BOTH) {
            wood.block(
                    side * (half - 0.06f), top, back, side * (half - 0.02f), plot.height() - 0.1f, back + 0.3f, 0.006f);
            wood.at(side * (half / 2 - 0.02f), 0.06f, -back - 0.05f).near(own -> {
                Glazing.frame(own.scale(1, 1, 0.6f), half - 0.08f, top - 0.14f, 0.09f);
                iron(own).at(-side * (half / 2 - 0.09f), 0.48f, 0.04f).lump(0.035f, 0.035f, 0.035f, 0);
            });
        }
        for (float y = top + 0.36f; y < plot.height() - 0.3f; y += 0.33f) {
            wood.at(0, y, back).near(own -> {
                own.box(0.05f - half, -0.025f, 0, half - 0.05f, 0, 0.28f);
                for (float x = 0.22f - half; x < half - 0.15f; x += 0.29f) {
                    Larder.plate(own.at(x, 0.125f, 0.135f).turnX(1.35f), 0.125f);
                }
            });
        }
        pen.at(0, top, 0.02f).near(own -> Larder.row(own, plot.width() - 0.3f));
    }

    /** A refectory table between two benches. */
    static void longTable(Pen pen, Plot plot) {
        trestle(pen, plot.width(), plot.height(), 0.86f);
        for (int side : BOTH) {
            trestle(pen.at(0, 0, side * (plot.depth() / 2 - 0.16f)), plot.width() - 0.15f, 0.45f, 0.28f);
        }
        pen.at(0, plot.height(), 0).near(own -> {
            for (int place = 0; place < 4; place++) {
                Larder.plate(own.at(place < 2 ? -0.55f : 0.55f, 0, place % 2 == 0 ? -0.27f : 0.27f), 0.12f);
            }
            Larder.jug(own.at(-0.2f, 0, 0.05f));
            Larder.bottle(own.at(0.8f, 0, 0));
            Larder.loaf(own.at(0.15f, 0, -0.05f));
        });
    }

    /** A small square one, laid for two. */
    static void table(Pen pen) {
        float top = 0.74f;
        trestle(pen, 0.72f, top - 0.01f, 0.72f);
        checkedCloth(pen.at(0, top, 0), 0.76f);
        pen.at(0, top, 0).near(own -> {
            Larder.jug(own.at(0.05f, 0, -0.15f));
            Larder.loaf(own.at(-0.1f, 0, 0.12f));
        });
        for (int side : BOTH) {
            pen.near(own -> chair(own.at(side * 0.6f, 0, 0).turnY(-side * QUARTER + own.range(-0.4f, 0.4f))));
        }
    }

    static void counter(Pen pen, Plot plot) {
        float top = plot.height() - 0.05f;
        timber(pen).block(plot.width() - 0.1f, top, plot.depth() - 0.12f, 0.01f);
        dressed(pen, VillagePaints.LIMEWASH).dirty(0.2f).at(0, top, 0).block(plot.width(), 0.05f, plot.depth(), 0.015f);
        timber(pen).near(own -> {
            float panel = (plot.width() - 0.1f) / 4;
            for (int i = 0; i < 4; i++) {
                Glazing.frame(own.at((i - 1.5f) * panel, 0, plot.depth() / 2 - 0.09f), panel, top, 0.08f);
            }
            Larder.row(own.at(-0.4f, plot.height(), -0.1f), plot.width() / 2);
            Larder.jug(own.at(0.8f, plot.height(), 0.1f));
        });
    }

    /** An iron bedstead with a quilt. */
    static void bed(Pen pen, Plot plot) {
        float half = plot.width() / 2 - 0.02f;
        float side = plot.depth() / 2 - 0.02f;
        pen.paint(Material.CLOTH, Palette.LIME)
                .block(0.02f - half, 0.2f, 0.02f - side, half - 0.02f, 0.54f, side - 0.02f, 0.07f);
        pen.paint(Material.CLOTH, pen.pick(Palette.DYES))
                .block(0.55f - half, 0.08f, -side, half - 0.01f, 0.58f, side, 0.08f);
        for (int end : BOTH) {
            pen.paint(Material.CLOTH, Palette.LIME)
                    .near(own -> Textiles.cushion(own.at(0.28f - half, 0.53f, end * 0.3f), 0.38f, 0.14f, 0.54f));
            float height = end < 0 ? plot.height() : 0.78f;
            Pen frame = iron(pen).at(end * half, 0, 0);
            frame.tube(
                    18,
                    0.016f,
                    along -> point(
                            0, height * (float) Math.pow(Math.max(0, sin(along * PI)), 0.25), -side * cos(along * PI)));
            frame.near(own -> {
                for (float z = -0.45f; z < 0.5f; z += 0.15f) {
                    own.rod(0, 0.3f, z, 0, height * (1 - 0.35f * z * z), z, 0.008f);
                }
            });
        }
    }

    /** A ladder-back with a rush seat, facing the front. */
    static void chair(Pen pen) {
        float half = 0.18f;
        Pen wood = timber(pen);
        for (int x : BOTH) {
            wood.at(x * half, 0, half).block(0.035f, 0.45f, 0.035f, 0.006f);
            wood.at(x * half, 0, -half).block(0.035f, 0.9f, 0.035f, 0.006f);
            wood.fine(own -> own.rod(x * half, 0.2f, -half, x * half, 0.2f, half, 0.01f));
        }
        for (float y = 0.6f; y < 0.9f; y += 0.11f) {
            wood.box(-half, y, -half - 0.008f, half, y + 0.05f, 0.008f - half);
        }
        pen.paint(Material.CLOTH, RUSH).at(0, 0.42f, 0).block(0.4f, 0.04f, 0.4f, 0.015f);
    }

    /** A square of red and white that lies on the pen and hangs over its edges. */
    static void checkedCloth(Pen pen, float size) {
        pen.paint(
                        Material.CLOTH,
                        Palette.blend(Palette.LIME, Palette.RED, pen.grade().choose(0, 0.4f, 0.4f)))
                .at(0, -0.13f, 0)
                .block(size, 0.13f, size, 0);
        pen.paint(Material.CLOTH, Palette.blend(Palette.RED, Palette.LIME, 0.15f))
                .fine(own -> {
                    for (int stripe = 0; stripe < 12; stripe++) {
                        float lift = stripe < 6 ? 0.001f : 0.002f;
                        own.darker(stripe < 6 ? 1 : 0.85f)
                                .turnY(stripe < 6 ? 0 : QUARTER)
                                .at((stripe % 6 - 2.5f) * size / 6, -0.13f, 0)
                                .block(size / 14, 0.13f + lift, size + 0.004f, 0);
                    }
                });
    }

    private static void trestle(Pen pen, float length, float height, float width) {
        pen.paint(Material.PLANKS).at(0, height - 0.06f, 0).block(length, 0.06f, width, 0.012f);
        for (int x : BOTH) {
            for (int z : BOTH) {
                timber(pen)
                        .at(x * (length / 2 - 0.1f), 0, z * (width / 2 - 0.06f))
                        .block(0.07f, height - 0.06f, 0.07f, 0.01f);
            }
        }
    }
}
