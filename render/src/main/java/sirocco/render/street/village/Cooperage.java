package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.enamel;
import static sirocco.render.street.village.VillagePaints.timber;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.Plot;

/** What wine is pressed, kept and carried in. The pen is at the middle of each one's floor. */
final class Cooperage {
    /** The radius of a cask's ends, as a share of that of its belly. */
    private static final float TAPER = 0.82f;

    /** How far a hoop stands out, likewise. */
    private static final float HOOP = 0.028f;

    private static final Vector3fc WICKER = new Vector3f(0.4f, 0.28f, 0.13f);

    private Cooperage() {}

    static void standing(Pen pen, Plot plot) {
        cask(pen.spun(), 0.44f, plot.height());
    }

    /** Three that lie side by side on a cradle. */
    static void row(Pen pen, Plot plot) {
        float radius = plot.width() / 6;
        for (int i = -1; i <= 1; i++) {
            lying(pen.at(2 * i * radius, radius + 0.08f, pen.range(-0.02f, 0.02f)), radius, plot.depth() - 0.02f);
        }
        cradle(pen, plot.width(), plot.depth(), 0.3f);
    }

    static void tun(Pen pen, Plot plot) {
        float radius = plot.width() / 2;
        lying(pen.at(0, plot.height() - radius - 0.04f, 0), radius, plot.depth() - 0.1f);
        cradle(pen, 0.8f * plot.width(), plot.depth(), 0.62f);
    }

    /** A cage of slats round a screw, on a tray. */
    static void press(Pen pen, Plot plot) {
        float radius = 0.56f;
        float tray = 0.36f;
        float top = 1.24f;
        enamel(pen, Palette.OXBLOOD)
                .darker(0.55f)
                .dirty(0.7f)
                .worn(0.4f)
                .lathe(
                        20,
                        0.6f,
                        0,
                        0.56f,
                        0.2f,
                        0.69f,
                        tray - 0.06f,
                        0.69f,
                        tray,
                        0.65f,
                        tray,
                        0.64f,
                        tray - 0.04f,
                        0,
                        tray - 0.04f);
        timber(pen)
                .darker(pen.grade().choose(0.3f, 1, 1))
                .lathe(20, radius, tray - 0.05f, radius, top - 0.06f, 0, top - 0.06f);
        pen.fine(own -> {
            for (int slat = 0; slat < 36; slat++) {
                timber(own)
                        .dirty((x, y, z) -> 1.1f - 0.7f * y)
                        .shaded((x, y, z) -> mix(0.35f, 1, ramp(tray, top, y)))
                        .varied(0.45f)
                        .turnY(slat * TURN / 36)
                        .block(
                                -0.036f,
                                tray - 0.04f,
                                radius,
                                0.036f,
                                top + own.range(-0.02f, 0.02f),
                                radius + 0.034f,
                                0.007f);
                for (float y : new float[] {tray + 0.15f, top - 0.17f}) {
                    iron(own)
                            .turnY(slat * TURN / 36)
                            .box(-0.009f, y - 0.009f, radius, 0.009f, y + 0.009f, radius + 0.052f);
                }
            }
            pressGear(own.at(0, top, 0), plot.height() - top);
        });
        for (float y : new float[] {tray + 0.12f, top - 0.2f}) {
            iron(pen)
                    .near(own ->
                            own.lathe(20, radius, y, radius + 0.04f, y, radius + 0.04f, y + 0.06f, radius, y + 0.06f));
        }
        timber(pen).at(0, top - 0.06f, 0).block(0.8f, 0.14f, 0.2f, 0.015f);
        iron(pen).lathe(8, 0.15f, top, 0.13f, top + 0.2f, 0.035f, top + 0.22f, 0.035f, plot.height(), 0, plot.height());
        iron(pen).near(own -> own.rod(-0.1f, top + 0.15f, 0, 0.62f, top + 0.24f, 0.2f, 0.018f));
    }

    /** The blocks, the ratchet and the thread of a press, and the catches of its cage. The pen is at the cage's top. */
    private static void pressGear(Pen pen, float screw) {
        for (int side : BOTH) {
            timber(pen).varied(0.4f).at(side * 0.26f, -0.06f, 0).askew(0.04f).block(0.13f, 0.11f, 0.84f, 0.014f);
            for (float y : new float[] {-0.73f, -0.17f}) {
                iron(pen).at(side * 0.6f, y, 0).block(-0.04f, -0.045f, -0.06f, 0.04f, 0.045f, 0.06f, 0.008f);
            }
            iron(pen).rod(side * 0.625f, -0.8f, 0, side * 0.625f, -0.08f, 0, 0.011f);
        }
        Pen cast = enamel(pen, Palette.OXBLOOD).darker(0.5f).worn(0.45f);
        cast.lathe(16, 0.2f, 0.08f, 0.24f, 0.1f, 0.24f, 0.15f, 0.21f, 0.17f, 0, 0.17f);
        for (int hole = 0; hole < 10; hole++) {
            cast.darker(0.4f).turnY(hole * TURN / 10).box(-0.018f, 0.17f, 0.16f, 0.018f, 0.2f, 0.2f);
        }
        for (float y = 0.24f; y < screw - 0.03f; y += 0.035f) {
            iron(pen).lathe(8, 0.035f, y, 0.05f, y + 0.012f, 0.035f, y + 0.024f);
        }
    }

    /** Flagons of green glass in wicker. */
    static void demijohns(Pen pen, Plot plot) {
        for (int i = -1; i <= 1; i++) {
            Pen flagon =
                    pen.at(i * plot.width() / 3, 0, pen.range(-0.05f, 0.05f)).scale(pen.range(0.85f, 1));
            flagon.paint(Material.BURLAP).varied(0.3f).lathe(14, 0.16f, 0, 0.22f, 0.16f, 0.225f, 0.33f, 0.19f, 0.34f);
            flagon.paint(Material.POLYMER, VillagePaints.BOTTLE)
                    .lathe(14, 0.21f, 0.3f, 0.18f, 0.42f, 0.1f, 0.5f, 0.035f, 0.54f, 0.035f, 0.63f, 0, 0.63f);
            flagon.paint(Material.CLOTH, WICKER).fine(own -> {
                own.lathe(6, 0.026f, 0.62f, 0.028f, 0.67f, 0, 0.67f);
                for (float y = 0.06f; y < 0.36f; y += 0.07f) {
                    float radius = 0.175f + 0.055f * ramp(0, 0.17f, y);
                    own.varied(0.3f)
                            .lathe(14, radius - 0.01f, y - 0.02f, radius + 0.008f, y, radius - 0.01f, y + 0.02f);
                }
            });
        }
    }

    /** The harvest, in crates three high. */
    static void grapeCrates(Pen pen, Plot plot) {
        float width = plot.width() / 3;
        float tier = 0.32f;
        for (int column = -1; column <= 1; column++) {
            for (int level = 0; level < 3; level++) {
                Pen crate = pen.at(column * width, level * tier, pen.range(-0.015f, 0.015f))
                        .turnY(pen.range(-0.03f, 0.03f));
                crate.paint(Material.PLANKS)
                        .darker(0.8f)
                        .dirty(0.55f)
                        .varied(0.5f)
                        .apart(own -> crate(own, width - 0.02f, tier, plot.depth() - 0.03f));
            }
            Vector3fc grape = pen.chance(0.7f) ? VillagePaints.GRAPE : VillagePaints.VINE;
            pen.at(column * width, 3 * tier - 0.04f, 0).near(own -> {
                boolean fine = own.grade() == Grade.FINE;
                for (int i = 0; i < (fine ? 26 : 8); i++) {
                    Pen bunch = own.paint(Material.POLYMER, grape)
                            .varied(0.5f)
                            .at(
                                    own.range(-0.32f, 0.32f) * width,
                                    own.range(0.01f, 0.045f),
                                    own.range(-0.36f, 0.36f) * plot.depth())
                            .spun();
                    if (fine) {
                        grapes(bunch);
                    } else {
                        bunch.lump(0.33f, 0.08f, 0.22f, 0.4f);
                    }
                }
            });
        }
    }

    /** A bunch, which tapers along the pen's X. */
    private static void grapes(Pen bunch) {
        for (int grape = 0; grape < 10; grape++) {
            float stray = 0.045f - 0.004f * grape;
            bunch.varied(0.4f)
                    .at(0.013f * grape - 0.06f, bunch.range(0, stray), bunch.range(-stray, stray))
                    .lump(0.034f, 0.034f, 0.034f, 0);
        }
    }

    private static void crate(Pen wood, float width, float height, float depth) {
        if (wood.grade() == Grade.SKETCH) {
            wood.darker(0.8f).block(width, height - 0.02f, depth, 0);
            return;
        }
        wood.paint(Material.LEAVES, VillagePaints.GRAPE).block(width - 0.04f, height - 0.03f, depth - 0.04f, 0);
        for (int side = 0; side < 4; side++) {
            float half = (side % 2 == 0 ? width : depth) / 2;
            Pen face = wood.turnY(side * QUARTER).at(0, 0, (width + depth) / 2 - half);
            for (float y = 0.01f; y < height - 0.1f; y += height / 2) {
                face.varied(0.2f).box(-half, y, -0.015f, half - 0.015f, y + 0.115f, 0);
            }
            face.darker(0.8f).box(-half + 0.005f, 0, -0.05f, 0.05f - half, height, -0.005f);
        }
    }

    /** Its axis runs through the pen to the front, where it has a tap. */
    private static void lying(Pen axis, float radius, float length) {
        cask(axis.at(0, 0, -length / 2).turnZ(axis.range(-0.5f, 0.5f)).turnX(QUARTER), radius, length);
        axis.paint(Material.PLAIN, Palette.LINEN)
                .darker(0.6f)
                .at(0, 0.25f * radius, length / 2 - 0.031f)
                .fine(own -> Lettering.latin(
                        own.turnZ(own.range(-0.15f, 0.15f)), "N " + own.count(1, 48), 0.8f * radius, 0.22f * radius));
        axis.at(0, -0.5f * radius, length / 2 - 0.05f).paint(Material.PLANKS).fine(own -> {
            own.box(-0.018f, -0.018f, 0, 0.018f, 0.018f, 0.11f);
            own.box(-0.01f, -0.05f, 0.07f, 0.01f, 0.06f, 0.09f);
        });
    }

    private static void cradle(Pen pen, float width, float depth, float height) {
        for (int side : BOTH) {
            timber(pen).darker(0.7f).at(0, -0.03f, side * 0.3f * depth).block(width - 0.04f, height, 0.14f, 0.015f);
        }
    }

    private static void cask(Pen pen, float radius, float height) {
        Pen oak = pen.paint(Material.PLANKS)
                .darker(0.85f)
                .varied(0.55f)
                .dirty(0.55f)
                .scale(radius, height, radius);
        int seed = pen.seed();
        Pen staves = pen.paint(Material.PLANKS)
                .darker(0.8f)
                .varied(0.5f)
                .shaded(SpatialField.blotches(0.3f, 0.5f, 1, seed))
                .dirty(0.55f);
        int sides = radius > 0.6f ? 36 : 22;
        staves.sheet(
                Math.max(sides, pen.grade() == Grade.SKETCH ? 40 : 0),
                pen.grade() == Grade.SKETCH ? 12 : 8,
                (u, v) -> point(radius * belly(v) * sin(u * TURN), v * height, radius * belly(v) * cos(u * TURN)));
        float chime = 0.035f / height;
        for (Pen end : List.of(oak, oak.at(0, 1, 0).turnX(PI))) {
            end.darker(0.8f)
                    .lathe(
                            Math.max(sides, 30),
                            TAPER + 0.005f,
                            0.99f,
                            TAPER,
                            1,
                            TAPER - 0.06f,
                            1,
                            TAPER - 0.06f,
                            1 - chime,
                            0,
                            1 - chime);
        }
        iron(oak).near(own -> {
            for (float at : new float[] {0.02f, 0.14f, 0.3f, 0.65f, 0.81f, 0.93f}) {
                float low = belly(at);
                float high = belly(at + 0.05f);
                Pen hoop = own.darker(0.6f).varied(0.4f);
                if (own.grade() == Grade.FINE) {
                    hoop.lathe(sides, low, at, low + HOOP, at, high + HOOP, at + 0.05f, high, at + 0.05f);
                } else {
                    hoop.lathe(sides, low + HOOP / 2, at, high + HOOP / 2, at + 0.05f);
                }
            }
        });
    }

    private static float belly(float along) {
        return mix(TAPER, 1, hump(along));
    }
}
