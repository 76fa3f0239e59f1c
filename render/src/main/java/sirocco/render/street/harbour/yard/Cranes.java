package sirocco.render.street.harbour.yard;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourLamps;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Plot;

/** The cranes that the harbour is steered by. The pen stands on the ground, between the four legs. */
public final class Cranes {
    private static final float LEG = 0.8f;

    /** From the middle of a quay crane to the middle of its legs, and up to the top of its portal. */
    private static final float STANCE = 3.1f;

    private static final float PORTAL = 7.9f;
    private static final float HOUSE_FLOOR = 8.5f;
    private static final float HOUSE_ROOF = 11.7f;
    private static final float HOUSE_WIDTH = 3.4f;
    private static final Vector3fc JIB_HEEL = point(0, 9.2f, 1.8f);
    private static final Vector3fc JIB_HEAD = point(0, 25.5f, 15);
    private static final Vector3fc MAST_HEAD = point(0, 18, -1.2f);

    /** The underside and the top of a gantry's girders. */
    private static final float GIRDER = 11.5f;

    private static final float GIRDER_TOP = 12.8f;

    /** The heights of a gantry's spreader when it is idle, and when it holds a container that lies on others. */
    private static final float PARKED = 9.4f;

    private static final float SECOND_TIER = 5.25f;

    private Cranes() {}

    /** A slewing crane on a portal, whose jib reaches out to the front. */
    public static void quay(Pen pen, Plot plot) {
        Vector3fc colour = HarbourPaints.numbered(
                List.of(HarbourPaints.YELLOW, HarbourPaints.ORANGE, HarbourPaints.YELLOW, HarbourPaints.BLUE),
                plot.variant());
        Pen steel = HarbourPaints.steel(pen, colour);
        legs(steel, STANCE, STANCE, PORTAL - 0.9f);
        steel.at(0, PORTAL - 0.9f, 0).block(2 * STANCE + LEG, 0.9f, 2 * STANCE + LEG, 0.04f);
        Steelwork.eachSide(steel, 2 * STANCE, 2 * STANCE, (side, length) -> {
            for (int leg : BOTH) {
                Steelwork.beam(side, point(leg * STANCE, 4.6f, 0), point(leg * 0.9f, PORTAL - 0.8f, 0), 0.3f);
            }
            Pen ink = HarbourPaints.ink(side, HarbourPaints.against(colour)).at(0, PORTAL - 0.68f, LEG / 2 + 0.03f);
            ink.near(own -> HarbourSigns.write(own, "SWL 25 T", 4, 0.45f));
        });
        steel.at(0, PORTAL, 0).near(own -> Steelwork.handrail(own, 2 * STANCE + 0.6f, 2 * STANCE + 0.6f));
        HarbourPaints.steel(pen, HarbourPaints.BLACK).at(0, PORTAL, 0).lathe(28, 1.7f, 0, 1.5f, HOUSE_FLOOR - PORTAL);
        house(steel, plot.variant());
        jib(steel);
        HarbourLamps.flood(pen.at(0, PORTAL - 1.04f, 0), 0.6f);
        pen.at(0, PORTAL - 1.7f, 0).light(Palette.SODIUM, 26, 16, false);
    }

    /** A travelling gantry, whose two girders run along its width. */
    public static void gantry(Pen pen, Plot plot) {
        gantry(pen, plot, pen.range(-0.4f, 0.4f), PARKED);
    }

    /** The same with its trolley in the middle, and its spreader down on a container of the second tier. */
    public static void lifting(Pen pen, Plot plot) {
        gantry(pen, plot, 0, SECOND_TIER);
    }

    /** {@code travel} is the trolley's place from -1 to 1, and {@code hoist} the height of the spreader. */
    private static void gantry(Pen pen, Plot plot, float travel, float hoist) {
        float half = Math.max(3, plot.width() / 2);
        Vector3fc colour = HarbourPaints.numbered(
                List.of(HarbourPaints.RED, HarbourPaints.YELLOW, HarbourPaints.BLUE), plot.variant());
        Pen steel = HarbourPaints.steel(pen, colour);
        float reach = 0.95f * half;
        legs(steel, reach, STANCE, GIRDER);
        for (int side : BOTH) {
            Pen girder = steel.turnY(side < 0 ? PI : 0).at(0, GIRDER, STANCE);
            girder.block(2 * half + 0.6f, GIRDER_TOP - GIRDER, LEG, 0.04f);
            HarbourSigns.write(
                    HarbourPaints.ink(girder, HarbourPaints.against(colour)).at(0, 0.3f, LEG / 2 + 0.03f),
                    "PORT SIROCCO",
                    half,
                    0.7f);
            girder.darker(0.7f).fine(own -> stiffeners(own, half + 0.3f));
            girder.at(-half, GIRDER_TOP - GIRDER, 0.35f).near(own -> Steelwork.handrail(own, 2 * half));
            for (float y : new float[] {5.2f, GIRDER - 0.4f}) {
                steel.at(side * reach, y, 0).block(0.5f, 0.45f, 2 * STANCE, 0.03f);
            }
            for (int leg : BOTH) {
                Steelwork.beam(
                        steel, point(side * reach, 5.5f, 0), point(side * reach, GIRDER - 0.3f, leg * STANCE), 0.28f);
            }
            HarbourLamps.flood(girder.at(half / 2, -0.14f, 0), 0.6f);
            girder.at(half / 2, -0.9f, 0).light(Palette.SODIUM, 50, 22, false);
        }
        Pen trolley = steel.at(travel * half, GIRDER_TOP, 0);
        trolley.darker(0.7f).block(3.2f, 0.35f, 2 * STANCE + LEG, 0.03f);
        HarbourPaints.steel(trolley, HarbourPaints.WHITE).at(0, 0.35f, 0).block(2.4f, 1.4f, 3.4f, 0.06f);
        cab(trolley.at(2.2f, -2.1f, 0).turnY(-QUARTER));
        Pen spreader = HarbourPaints.steel(trolley, HarbourPaints.YELLOW).at(0, hoist - GIRDER_TOP, 0);
        spreader.block(0.6f, 0.45f, 5.6f, 0.03f);
        for (int end : BOTH) {
            spreader.at(0, -0.05f, end * 2.8f).block(2.4f, 0.3f, 0.35f, 0.02f);
            for (int side : BOTH) {
                HarbourPaints.ink(spreader, HarbourPaints.BLACK)
                        .rod(side * 0.2f, 0.4f, end * 1.6f, side * 0.9f, GIRDER_TOP - hoist, end * 1.9f, 0.025f);
            }
        }
    }

    /** A ship-to-shore crane as it is seen from afar, with its boom to the front, level or raised. */
    public static void distant(Pen pen) {
        float stance = 7;
        float deck = 30;
        float apex = 48;
        Pen steel =
                HarbourPaints.ink(pen, pen.pick(List.of(HarbourPaints.RED, HarbourPaints.BLUE, HarbourPaints.WHITE)));
        Vector3f tip = pen.chance(0.5f) ? point(0, deck, 46) : point(0, deck + 36, 18);
        for (int side : BOTH) {
            for (int leg : BOTH) {
                steel.at(side * stance, -4, leg * stance).block(1.4f, deck + 4, 1.4f, 0);
            }
            steel.at(side * stance, 12, 0).block(1.2f, 1.4f, 2 * stance, 0);
            steel.at(0, deck - 1, side * stance).block(2 * stance, 1.6f, 1.3f, 0);
            steel.rod(side * stance, 13, -stance, side * stance, deck, stance, 0.55f);
            steel.rod(side * stance, deck, stance, 0, apex, stance - 2, 0.55f);
            steel.rod(side * stance, deck, -stance, 0, apex, stance - 2, 0.4f);
        }
        steel.box(-1.6f, deck - 1, -20, 1.6f, deck + 1, stance);
        Steelwork.beam(steel, point(0, deck, stance), tip, 2);
        steel.rod(point(0, apex, stance - 2), tip, 0.25f);
        steel.rod(0, apex, stance - 2, 0, deck, -19, 0.25f);
        HarbourPaints.ink(pen, HarbourPaints.WHITE).at(0, deck + 1, -11).block(6, 4, 9, 0);
        pen.paint(Material.LAMP, Palette.SODIUM).at(0, deck - 2, 0).block(1.2f, 0.8f, 1.2f, 0);
    }

    private static void legs(Pen steel, float x, float z, float height) {
        for (int i = 0; i < 4; i++) {
            Pen leg = steel.at(i % 2 == 0 ? x : -x, 0, i < 2 ? z : -z);
            HarbourPaints.steel(leg, HarbourPaints.BLACK).at(0, -0.1f, 0).block(LEG + 0.12f, 0.45f, LEG + 0.12f, 0.03f);
            Steelwork.eachSide(leg, LEG, LEG, (side, length) -> {
                warningStripes(side.at(0, 0.35f, 0), 1.8f);
                Steelwork.plate(
                        side.worn((px, py, pz) -> 0.01f + 0.06f * ramp(0.9f, 0, py % 2.4f)),
                        -LEG / 2,
                        2.15f,
                        LEG / 2,
                        height,
                        0);
                side.fine(own -> legFittings(own, height));
            });
            for (float y = 2.15f; y < height - 1; y += 2.4f) {
                leg.darker(0.85f).at(0, y, 0).near(own -> own.block(LEG + 0.1f, 0.07f, LEG + 0.1f, 0.01f));
            }
        }
        steel.at(x, 2.6f, -z - LEG / 2).turnY(PI).near(own -> Steelwork.ladder(own, height - 1.8f));
    }

    /** The flanges of a gantry's girder, the ribs on its inner face, and the cable that loops along under it. */
    private static void stiffeners(Pen girder, float half) {
        float depth = GIRDER_TOP - GIRDER;
        for (float y : new float[] {-0.02f, depth - 0.06f}) {
            girder.at(0, y, 0).block(2 * half + 0.1f, 0.08f, LEG + 0.24f, 0);
        }
        for (float x = 0.3f - half; x < half - 1.3f; x += 1.3f) {
            float from = x;
            girder.box(x, 0, -LEG / 2 - 0.1f, x + 0.05f, depth, Math.abs(x) > 0.55f * half ? LEG / 2 + 0.1f : 0);
            HarbourPaints.hollow(girder).tube(8, 0.022f, u -> point(from + 1.3f * u, -0.7f * hump(u), -LEG / 2));
        }
    }

    private static void warningStripes(Pen face, float height) {
        float half = LEG / 2;
        if (face.grade() != Grade.FINE) {
            Steelwork.hazardUp(face.scale(2, 2, 1), half, height / 2);
            return;
        }
        float stripe = height / 9;
        Pen yellow = HarbourPaints.steel(face, HarbourPaints.YELLOW).worn((x, y, z) -> 0.02f + 0.1f * ramp(0.8f, 0, y));
        for (int i = -3; i < 9; i++) {
            Pen paint = i % 2 == 0 ? yellow : yellow.paint(Material.PAINTED_METAL, HarbourPaints.BLACK);
            float foot = i * stripe;
            // Each rises by its own height over a third of the face, so the ends of the band cut it at its corners.
            for (int third = 0; third < 3; third++) {
                float left = LEG * third / 3 - half;
                float right = left + LEG / 3;
                float y = foot + third * stripe;
                if (i + third >= 0 && i + third < 9) {
                    paint.face(point(left, y, 0), point(right, y + stripe, 0), point(left, y + stripe, 0));
                }
                if (i + third >= -1 && i + third < 8) {
                    paint.face(
                            point(left, y + stripe, 0), point(right, y + stripe, 0), point(right, y + 2 * stripe, 0));
                }
            }
        }
    }

    /** One face of a leg: angles up its corners, bolted splices, gussets at its foot, and a hatch, a sign or cables. */
    private static void legFittings(Pen face, float height) {
        float half = LEG / 2;
        Pen black = HarbourPaints.steel(face, HarbourPaints.BLACK);
        for (int side : BOTH) {
            face.darker(0.8f)
                    .block(side * (half - 0.07f), 2.2f, -0.02f, side * (half + 0.014f), height, 0.014f, 0.006f);
            black.block(side * (half - 0.05f), 0.35f, -0.02f, side * (half + 0.014f), 2.15f, 0.014f, 0.006f);
            black.at(side * 0.2f, 0.35f, 0).turnY(-QUARTER).extrude(0.025f, 0, 0, 0, 0.06f, 0, 0, 0.28f);
        }
        Steelwork.bolts(black.at(0, 0, 0.06f), -half, half, 0.2f, 5);
        for (float y = 2.15f; y < height - 1; y += 2.4f) {
            face.darker(0.9f).block(0.08f - half, y + 0.07f, 0, half - 0.08f, y + 0.36f, 0.02f, 0.006f);
            for (int row = 1; row <= 2 && y < 5; row++) {
                Steelwork.bolts(
                        face.darker(0.6f).at(0, 0, 0.02f), 0.1f - half, half - 0.1f, y + 0.02f + 0.13f * row, 6);
            }
        }
        float roll = face.range(0, 1);
        if (roll < 0.4f) {
            HarbourSigns.notice(face.at(0, 1.25f, 0));
        } else if (roll < 0.7f) {
            HarbourPaints.steel(face, HarbourPaints.ZINC).block(-0.17f, 1.2f, 0, 0.17f, 1.7f, 0.09f, 0.015f);
        }
        for (int cable = 0; roll > 0.25f && cable < 2; cable++) {
            black.rod(0.1f - 0.06f * cable, 1.7f, 0.06f, 0.1f - 0.06f * cable, height, 0.06f, 0.018f);
        }
    }

    private static void house(Pen steel, int variant) {
        float back = -3.8f;
        float front = 1.7f;
        Pen middle = steel.at(0, HOUSE_FLOOR, (back + front) / 2);
        float height = HOUSE_ROOF - HOUSE_FLOOR;
        middle.paint(Material.CLADDING, HarbourPaints.WHITE).block(HOUSE_WIDTH, height, front - back, 0.03f);
        for (float y : new float[] {-0.05f, height - 0.15f}) {
            middle.at(0, y, 0).block(HOUSE_WIDTH + 0.16f, 0.3f, front - back + 0.16f, 0.03f);
        }
        HarbourPaints.concrete(steel).at(0, HOUSE_FLOOR, back - 0.4f).block(HOUSE_WIDTH - 0.3f, 1.6f, 0.8f, 0.05f);
        for (int side : BOTH) {
            Pen wall = middle.turnY(side * QUARTER).at(0, 0, HOUSE_WIDTH / 2);
            HarbourSigns.write(
                    HarbourPaints.ink(wall, HarbourPaints.NAVY).at(-side * 1.2f, 0.9f, 0.03f),
                    "C" + (1 + Math.floorMod(variant, 9)),
                    2.2f,
                    1.4f);
            Steelwork.louvre(HarbourPaints.steel(wall, HarbourPaints.ZINC).at(side * 1.4f, 1.2f, 0), 1.4f, 1);
        }
        cab(steel.at(HOUSE_WIDTH / 2 + 0.2f, HOUSE_FLOOR + 0.9f, front + 0.6f));
    }

    private static void cab(Pen pen) {
        Pen white = HarbourPaints.steel(pen, HarbourPaints.WHITE);
        white.block(1.5f, 2.1f, 1.7f, 0.08f);
        Steelwork.eachSide(
                pen,
                1.5f,
                1.7f,
                (side, length) -> side.clean()
                        .paint(Material.GLASS)
                        .panel(0.14f - length / 2, 0.8f, length / 2 - 0.14f, 1.85f, 0.03f));
    }

    private static void jib(Pen steel) {
        Vector3f along = JIB_HEAD.sub(JIB_HEEL, new Vector3f());
        Pen heel = steel.at(JIB_HEEL).leaning(along);
        float knee = 0.25f * along.length();
        Steelwork.lattice(heel, knee, 0.9f, 1.6f, 0.1f);
        Steelwork.lattice(heel.at(0, knee, 0), along.length() - knee, 1.6f, 0.5f, 0.1f);
        Pen wire = HarbourPaints.ink(steel, HarbourPaints.BLACK);
        for (int side : BOTH) {
            float x = side * (HOUSE_WIDTH / 2 - 0.2f);
            Steelwork.beam(steel, point(x, HOUSE_ROOF, 1.3f), MAST_HEAD, 0.28f);
            Steelwork.beam(steel, point(x, HOUSE_ROOF, -3.5f), MAST_HEAD, 0.2f);
            wire.at(side * 0.2f, 0, 0).rod(MAST_HEAD, JIB_HEAD, 0.03f);
        }
        for (Vector3fc sheave : List.of(MAST_HEAD, JIB_HEAD)) {
            Steelwork.disc(steel.darker(0.5f).at(sheave).turnY(QUARTER), 0.55f, 0.5f);
        }
        Steelwork.hook(steel.at(JIB_HEAD).at(0, 0, 0.5f), steel.range(7, 12), 0.9f);
    }
}
