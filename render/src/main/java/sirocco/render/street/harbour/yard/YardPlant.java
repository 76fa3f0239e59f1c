package sirocco.render.street.harbour.yard;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Skin;

/** The machines and huts of a yard. The pen stands on the middle of each one's floor, and X runs along it. */
public final class YardPlant {
    private YardPlant() {}

    /** A diesel set in its case, on a skid. */
    public static void generator(Pen pen) {
        float length = 2.6f;
        float height = 1.5f;
        float width = 1.08f;
        float skid = 0.2f;
        Pen steel = HarbourPaints.steel(
                pen,
                pen.pick(List.of(HarbourPaints.YELLOW, HarbourPaints.GREEN, HarbourPaints.WHITE, HarbourPaints.BLUE)));
        HarbourPaints.steel(pen, HarbourPaints.BLACK).block(length, skid, width + 0.03f, 0.015f);
        steel.at(0, skid, 0).block(length - 0.04f, height - skid, width, 0.06f);
        Steelwork.eachSide(steel.at(0, skid, 0), length - 0.04f, width, (side, span) -> {
            for (int door = 0, doors = Math.round(span / 0.85f); door < doors; door++) {
                Pen panel = side.at((span - 0.15f) * ((door + 0.5f) / doors - 0.5f), 0, 0);
                panel.near(own -> own.varied(0.12f).block(-0.38f, 0.08f, 0, 0.38f, 1.17f, 0.012f, 0.006f));
                if (door == 1) {
                    panel.paint(Material.GLASS).panel(-0.2f, 0.75f, 0.2f, 1.03f, 0.025f);
                    panel.at(0, 0.45f, 0.014f).near(own -> HarbourSigns.diamond(own, 0.16f));
                } else {
                    Steelwork.louvre(panel.at(0, 0.3f, 0.012f), 0.55f, 0.7f);
                }
            }
        });
        pen.paint(Material.RUSTED_METAL)
                .at(0.8f, height, 0.2f)
                .lathe(10, 0.06f, 0, 0.06f, 0.35f, 0.08f, 0.36f, 0, 0.4f);
        steel.at(0, height + 0.03f, 0).fine(own -> Steelwork.ring(own, 0.06f, 0.016f));
    }

    /** A tank that lies in a concrete bund. */
    public static void fuelTank(Pen pen) {
        float bund = 0.9f;
        float radius = 0.86f;
        float half = 2;
        HarbourPaints.concrete(pen).block(4.8f, bund, 2.2f, 0.03f);
        Steelwork.eachSide(
                pen,
                4.8f,
                2.2f,
                (side, length) -> Steelwork.hazard(
                        side,
                        0.04f - length / 2,
                        bund - 0.26f,
                        length / 2 - 0.04f,
                        bund - 0.04f,
                        HarbourSigns.lift(side)));
        Pen steel = HarbourPaints.steel(
                        pen, pen.pick(List.of(HarbourPaints.WHITE, HarbourPaints.ZINC, HarbourPaints.RED)))
                .at(0, 1.4f, 0);
        Pen barrel = steel.turnZ(QUARTER);
        barrel.lathe(
                44,
                0,
                -half - 0.2f,
                0.5f,
                -half - 0.15f,
                radius,
                0.1f - half,
                radius,
                -0.6f,
                radius,
                0.6f,
                radius,
                half - 0.1f,
                0.5f,
                half + 0.15f,
                0,
                half + 0.2f);
        steel.at(0.9f, radius - 0.05f, 0).lathe(14, 0.25f, 0, 0.25f, 0.12f, 0.3f, 0.12f, 0.3f, 0.16f, 0, 0.16f);
        for (int side : BOTH) {
            barrel.darker(0.4f)
                    .at(0, side * 1.35f, 0)
                    .near(own -> own.lathe(44, radius + 0.01f, -0.04f, radius + 0.01f, 0.04f));
            Pen label = steel.turnY(side < 0 ? PI : 0).at(0, -0.16f, radius - 0.025f);
            HarbourSigns.plate(label, "DIESEL", HarbourPaints.NAVY, 1.5f, 0.32f);
        }
        HarbourPaints.steel(pen, HarbourPaints.YELLOW)
                .near(own -> own.tube(
                        10,
                        0.035f,
                        along -> point(
                                -1.6f,
                                1.4f + sin(along * 2.1f + 1.5f) * (radius + 0.04f) - 0.2f * along * along,
                                -cos(along * 2.1f + 1.5f) * (radius + 0.08f))));
    }

    /** A railway van, of planks in a steel frame. */
    public static void wagon(Pen pen) {
        float length = 8.4f;
        float width = 2.6f;
        float floor = 0.95f;
        float eaves = 3.05f;
        Vector3fc colour = pen.pick(List.of(HarbourPaints.OXIDE, HarbourPaints.GREEN, HarbourPaints.MIST));
        Pen black = HarbourPaints.steel(pen, HarbourPaints.BLACK).worn(0.25f);
        // The brake gear and the tanks fill the space between the wheels, which bullets do not pass.
        black.at(0, 0.08f, 0).block(length - 0.5f, floor, 1.3f, 0);
        black.at(0, floor - 0.25f, 0).block(length, 0.25f, width - 0.06f, 0.01f);
        Pen frame = HarbourPaints.steel(pen, colour).darker(0.6f).at(0, floor, 0);
        Steelwork.eachSide(frame, length, width, (side, span) -> {
            Steelwork.plate(
                    side.paint(Material.PAINTED_WOOD, colour).worn(0.16f).turnZ(QUARTER),
                    0,
                    -span / 2,
                    eaves - floor,
                    span / 2,
                    0);
            float[] posts = Skin.lines(0.04f - span / 2, span / 2 - 0.04f, 1.4f, Stream.empty());
            for (int i = 0; i < posts.length; i++) {
                side.batten(posts[i] - 0.04f, -0.2f, posts[i] + 0.04f, eaves - floor, 0.05f);
                if (span > 4 && i % 5 == 0) {
                    side.rod(
                            posts[i],
                            i == 0 ? eaves - floor : 0,
                            0.01f,
                            posts[i + 1],
                            i == 0 ? 0 : eaves - floor,
                            0.01f,
                            0.035f);
                }
            }
            if (span > 4) {
                side.paint(Material.CLADDING, colour).worn(0.1f).box(-1.2f, 0, 0, 1.2f, eaves - floor - 0.15f, 0.07f);
                side.box(-1.3f, eaves - floor - 0.15f, 0, 3, eaves - floor - 0.08f, 0.09f);
                HarbourPaints.ink(side, HarbourPaints.WHITE)
                        .at(-2.1f, 1.2f, HarbourSigns.lift(side))
                        .near(own -> HarbourSigns.write(own, "PORT " + own.count(10, 99), 1.1f, 0.2f));
            }
        });
        float verge = width / 2 + 0.06f;
        HarbourPaints.steel(pen, HarbourPaints.ZINC)
                .at(0, eaves, 0)
                .turnY(QUARTER)
                .extrude(
                        length + 0.14f,
                        0.01f,
                        -verge,
                        0,
                        verge,
                        0,
                        0.95f,
                        0.2f,
                        0.35f,
                        0.32f,
                        -0.35f,
                        0.32f,
                        -0.95f,
                        0.2f);
        for (int end : BOTH) {
            for (int side : BOTH) {
                Pen axle = black.at(end * 2.6f, 0.48f, side * Quayside.GAUGE / 2);
                Steelwork.disc(axle.paint(Material.RUSTED_METAL), 0.46f, 0.13f);
                axle.at(0, -0.13f, side * 0.3f).block(0.28f, 0.36f, 0.3f, 0.03f);
                axle.near(own -> own.tube(
                        6, 0.05f, along -> point(1.3f * along - 0.65f, 0.26f - 0.14f * hump(along), side * 0.34f)));
                black.at(end * length / 2, floor - 0.12f, side * 0.87f)
                        .turnZ(-end * QUARTER)
                        .lathe(14, 0.08f, 0, 0.06f, 0.26f, 0.19f, 0.26f, 0.19f, 0.29f, 0, 0.31f);
            }
        }
    }

    /** A watchman's hut, with mirrored glass all round. */
    public static void booth(Pen pen) {
        float side = 2.3f;
        float sill = 1.15f;
        float head = 2.1f;
        float eaves = 2.55f;
        Vector3fc colour = pen.pick(List.of(HarbourPaints.BLUE, HarbourPaints.RED, HarbourPaints.GREEN));
        Pen white = HarbourPaints.steel(pen, HarbourPaints.WHITE);
        white.block(side, eaves, side, 0.03f);
        HarbourPaints.steel(pen, colour).at(0, eaves, 0).block(side + 0.4f, 0.16f, side + 0.4f, 0.025f);
        Steelwork.eachSide(white, side, side, (wall, length) -> {
            float lift = HarbourSigns.lift(wall);
            wall.paint(Material.CLADDING, colour).panel(-1.1f, 0.08f, 1.1f, sill - 0.1f, lift);
            for (int pane : BOTH) {
                wall.clean()
                        .paint(Material.LAMP, Palette.FLUORESCENT)
                        .darker(0.25f)
                        .panel(pane * 0.52f - 0.48f, sill, pane * 0.52f + 0.48f, head, lift);
                wall.darker(0.6f).at(pane * 0.52f, sill, 0).near(own -> Glazing.frame(own, 1, head - sill, 0.04f));
            }
        });
        HarbourSigns.plate(pen.at(0, head + 0.08f, side / 2), "CUSTOMS", colour, 2, 0.3f);
    }
}
