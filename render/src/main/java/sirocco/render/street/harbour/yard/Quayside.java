package sirocco.render.street.harbour.yard;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.List;
import java.util.stream.Stream;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.props.Clutter;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;

/** The edge of the water, and what is fixed to the ground or strung over it. */
public final class Quayside {
    public static final String BOLLARD = "BOLLARD";

    /** Metres between two rails. */
    static final float GAUGE = 1.44f;

    private Quayside() {}

    /**
     * One length of a bank: a striped kerb, and on the wall a fender or a ladder.
     *
     * @param pen on the water at the middle of that length, looking out over it
     * @param number counts the lengths along the bank
     * @param bare whether no building stands on the bank there
     */
    static void bank(Pen pen, float length, float height, int number, boolean bare) {
        float half = length / 2;
        Pen top = pen.at(0, height, 0);
        boolean ladder = Math.floorMod(number, 11) == 3;
        if (bare && !ladder) {
            int stripes = pen.grade() == Grade.SKETCH ? 2 : 4;
            for (int stripe = 0; stripe < stripes; stripe++) {
                HarbourPaints.steel(top, stripe % 2 == 0 ? HarbourPaints.YELLOW : HarbourPaints.BLACK)
                        .worn(SpatialField.blotches(0.8f, 0.04f, 0.26f, number))
                        .box(
                                length * stripe / stripes - half,
                                0,
                                -0.2f,
                                length * (stripe + 1) / stripes - half,
                                0.13f,
                                0.02f);
            }
        }
        if (bare && ladder) {
            Pen yellow = HarbourPaints.steel(pen, HarbourPaints.YELLOW).worn((x, y, z) -> 0.1f + 0.7f * ramp(1, 0, y));
            yellow.at(0, -0.3f, 0.04f).near(own -> Steelwork.ladder(own, height + 0.3f));
            for (int side : BOTH) {
                yellow.at(side * 0.23f, height, 0)
                        .tube(
                                8,
                                0.024f,
                                along -> point(0, 0.75f * (float) Math.sqrt(hump(along)), 0.13f - 0.5f * along));
            }
        } else if (Math.floorMod(number, 2) == 0) {
            pen.paint(Material.PLANKS)
                    .shaded((x, y, z) -> 0.25f + 0.5f * ramp(0, 1.4f, y))
                    .dirty(0.6f)
                    .block(-0.15f, -0.4f, 0, 0.15f, height + 0.05f, 0.3f, 0.03f);
        } else if (height > 1) {
            top.near(own -> {
                Clutter.tyre(own.at(0, -0.75f, 0.17f).turnX(QUARTER), 0.45f, 0.26f);
                for (int side : BOTH) {
                    own.paint(Material.RUSTED_METAL).rod(side * 0.4f, 0, 0.06f, side * 0.1f, -0.45f, 0.2f, 0.014f);
                }
            });
        }
    }

    /** This and the rest stand on the pen. */
    public static void bollard(Pen pen) {
        Pen iron = HarbourPaints.steel(pen, HarbourPaints.BLACK).worn((x, y, z) -> 0.14f + 0.3f * ramp(0.25f, 0, y));
        iron.block(0.52f, 0.04f, 0.52f, 0.012f);
        iron.lathe(22, 0.23f, 0.04f, 0.17f, 0.12f, 0.15f, 0.3f, 0.17f, 0.4f);
        HarbourPaints.steel(pen, HarbourPaints.YELLOW)
                .worn(0.18f)
                .lathe(22, 0.17f, 0.4f, 0.25f, 0.45f, 0.25f, 0.5f, 0.16f, 0.55f, 0, 0.565f);
        pen.fine(own -> {
            for (int bolt = 0; bolt < 4; bolt++) {
                own.paint(Material.RUSTED_METAL)
                        .turnY(bolt * QUARTER)
                        .at(0.21f, 0.04f, 0.21f)
                        .lathe(6, 0.025f, 0, 0.025f, 0.03f, 0, 0.03f);
            }
            for (int turn = own.count(-1, 3); turn > 0; turn--) {
                Steelwork.ring(
                        HarbourPaints.rope(own)
                                .at(0, 0.12f + 0.055f * turn, 0)
                                .askew(0.08f)
                                .turnX(QUARTER),
                        0.185f,
                        0.028f);
            }
        });
    }

    public static void railing(Pen pen, Plot plot) {
        float length = Math.max(0.3f, plot.width());
        Steelwork.handrail(HarbourPaints.steel(pen, HarbourPaints.YELLOW).at(-length / 2, 0, 0), length);
    }

    /** About the pen. */
    public static void lifebuoy(Pen wall) {
        Pen ring = wall.clean()
                .paint(Material.PLAIN, HarbourPaints.ORANGE)
                .dirty(0.3f)
                .at(0, 0, 0.07f);
        Steelwork.ring(ring, 0.28f, 0.06f);
        for (int band = 0; band < 4; band++) {
            ring.paint(Material.PLAIN, HarbourPaints.WHITE)
                    .turnZ((band + 0.5f) * QUARTER)
                    .rod(0.275f, -0.05f, 0, 0.275f, 0.05f, 0, 0.068f);
        }
    }

    /** A track that is let into the paving. */
    public static void rails(Pen pen, Plot plot) {
        float half = Math.max(0.3f, plot.width() / 2);
        for (int side : BOTH) {
            float z = side * GAUGE / 2;
            Steelwork.flat(pen.paint(Material.RUSTED_METAL).darker(0.7f), -half, z - 0.11f, half, z + 0.11f, 0.016f);
            Steelwork.flat(
                    HarbourPaints.hollow(pen),
                    -half,
                    z - side * 0.06f - 0.025f,
                    half,
                    z - side * 0.06f + 0.025f,
                    0.022f);
            pen.paint(Material.BARE_METAL).darker(0.7f).dirty(0.3f).box(-half, 0, z - 0.033f, half, 0.032f, z + 0.033f);
        }
    }

    /** A lattice girder across a lane, which carries pipes. The pen is at the middle of its underside. */
    public static void pipeBridge(Pen pen, Plot plot) {
        float span = Math.max(1, plot.width());
        float depth = 0.8f;
        float half = 0.5f;
        Pen steel = HarbourPaints.steel(
                pen, pen.pick(List.of(HarbourPaints.SLATE, HarbourPaints.OXIDE, HarbourPaints.BLUE)));
        for (int side : BOTH) {
            Steelwork.truss(steel.at(0, depth, side * half), span, depth);
        }
        for (float x : Skin.lines(0.1f - span / 2, span / 2 - 0.1f, 1.6f, Stream.empty())) {
            steel.box(x - 0.04f, 0.01f, -half, x + 0.04f, 0.08f, half);
        }
        for (int main = -1; main <= 1; main++) {
            float radius = pen.range(0.07f, 0.14f);
            Pen pipe = HarbourPaints.steel(
                            pen,
                            pen.pick(List.of(
                                    HarbourPaints.ZINC, HarbourPaints.YELLOW, HarbourPaints.RED, HarbourPaints.WHITE)))
                    .at(0, 0.08f + radius, 0.29f * main)
                    .turnZ(QUARTER);
            pipe.lathe(14, 0, -span / 2, radius, -span / 2, radius, span / 2, 0, span / 2);
            for (float along = 0.9f - span / 2; along < span / 2; along += 2.2f) {
                pipe.at(0, along, 0)
                        .turnX(QUARTER)
                        .fine(own -> Steelwork.disc(own.darker(0.7f), radius + 0.035f, 0.06f));
            }
        }
        for (int turn = 0; turn < 2; turn++) {
            HarbourSigns.plate(
                    pen.turnY(turn * PI).at(0, 0.1f, half + 0.07f), "LOW PIPES", HarbourPaints.YELLOW, span / 2, 0.34f);
        }
    }
}
