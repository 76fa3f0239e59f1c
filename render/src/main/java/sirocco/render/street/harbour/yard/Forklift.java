package sirocco.render.street.harbour.yard;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.pen.ShapeCurves.sin;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.props.Clutter;

/** A forklift. It stands on the pen and faces +X, with a load on its forks. */
public final class Forklift {
    private static final float TAIL = -1.65f;
    private static final float MAST = 0.55f;
    private static final float HALF = 0.57f;
    private static final float BONNET = 1.1f;
    private static final float GUARD = 2.1f;

    /** Each axle's place along it, and the radius of its wheels. */
    private static final float[][] AXLES = {{0.1f, 0.33f}, {-1.1f, 0.27f}};

    /** As they are seen from the side. */
    private static final float[] BODY = {
        TAIL + 0.4f,
        0.16f,
        0.42f,
        0.16f,
        0.42f,
        BONNET,
        0.2f,
        BONNET,
        0.05f,
        0.78f,
        -0.3f,
        0.78f,
        -0.35f,
        BONNET - 0.08f,
        TAIL + 0.4f,
        BONNET - 0.04f
    };

    private static final float[] COUNTERWEIGHT = {
        TAIL + 0.12f,
        0.2f,
        TAIL + 0.45f,
        0.2f,
        TAIL + 0.45f,
        BONNET + 0.02f,
        TAIL + 0.15f,
        BONNET,
        TAIL,
        0.85f,
        TAIL,
        0.4f
    };

    private static final int LUGS = 22;

    private Forklift() {}

    public static void draw(Pen pen) {
        Pen body = HarbourPaints.steel(
                        pen,
                        pen.pick(List.of(
                                HarbourPaints.YELLOW, HarbourPaints.YELLOW, HarbourPaints.ORANGE, HarbourPaints.RED)))
                .worn((x, y, z) -> 0.1f * ramp(0.6f, 0.1f, y))
                .dirty((x, y, z) -> 0.5f * ramp(0.7f, 0.1f, y));
        Pen black = HarbourPaints.steel(pen, HarbourPaints.BLACK).worn(0.01f);
        body.extrude(2 * HALF - 0.06f, 0.04f, BODY);
        body.darker(0.85f).extrude(2 * HALF, 0.08f, COUNTERWEIGHT);
        Steelwork.hazard(pen.at(TAIL - 0.005f, 0, 0).turnY(-QUARTER), 0.1f - HALF, 0.5f, HALF - 0.1f, 0.75f, 0);
        for (int side : BOTH) {
            for (float[] axle : AXLES) {
                wheel(pen.at(axle[0], axle[1], side * (HALF - 0.05f)).turnY(side < 0 ? PI : 0), axle[1]);
            }
            float z = side * (HALF - 0.08f);
            Steelwork.beam(black, point(0.38f, BONNET - 0.1f, z), point(0.15f, GUARD, z), 0.06f);
            Steelwork.beam(black, point(-1.1f, BONNET - 0.1f, z), point(-1.05f, GUARD, z), 0.06f);
            black.box(-1.09f, GUARD - 0.03f, z - 0.03f, 0.19f, GUARD + 0.03f, z + 0.03f);
            black.at(MAST, 0.1f, side * 0.33f).block(0.16f, GUARD + 0.1f, 0.09f, 0.01f);
            black.near(own -> own.rod(MAST, 0.3f, side * 0.12f, MAST, GUARD, side * 0.12f, 0.025f));
            Pen flank = body.turnY(side < 0 ? PI : 0).at(0, 0, HALF - 0.03f);
            flank.at(-0.66f * side, 0.66f, 0)
                    .scale(1, 0.7f, 0.5f)
                    .near(own -> Steelwork.louvre(own.darker(0.5f), 0.4f, 0.3f));
            flank.fine(own -> flank(own, side));
            black.fine(own -> lamps(own, side));
        }
        for (float y : new float[] {0.9f, 1.5f, GUARD + 0.1f}) {
            black.box(MAST - 0.05f, y, -0.33f, MAST + 0.05f, y + 0.08f, 0.33f);
        }
        black.near(Forklift::cab);
        black.fine(Forklift::hydraulics);
        pen.at(1.15f, 0.02f, 0).apart(own -> Cargo.pallets(own, 1, 0.94f, 1));
    }

    private static void cab(Pen black) {
        for (float x = -1.05f; x < 0.2f; x += 0.2f) {
            black.box(x - 0.02f, GUARD - 0.02f, 0.08f - HALF, x + 0.02f, GUARD + 0.02f, HALF - 0.08f);
        }
        Pen seat = black.clean().paint(Material.LEATHER, HarbourPaints.BLACK).at(-0.62f, BONNET - 0.07f, 0);
        seat.block(0.46f, 0.11f, 0.48f, 0.04f);
        seat.at(-0.22f, 0.05f, 0).turnZ(0.15f).block(0.1f, 0.45f, 0.46f, 0.04f);
        black.rod(0.25f, BONNET - 0.05f, 0, 0.02f, BONNET + 0.28f, 0, 0.025f);
        Steelwork.ring(black.at(0.02f, BONNET + 0.28f, 0).turnY(-QUARTER).turnX(-0.95f), 0.16f, 0.016f);
        Pen bottle = black.at(TAIL + 0.3f, BONNET + 0.16f, 0).turnX(QUARTER);
        if (black.grade() == Grade.FINE) {
            HarbourPaints.steel(bottle, HarbourPaints.ZINC)
                    .lathe(18, 0, -0.38f, 0.1f, -0.36f, 0.15f, -0.28f, 0.15f, 0.24f, 0.1f, 0.32f, 0.1f, 0.4f, 0, 0.34f);
            BOTH.forEach(end -> bottle.at(0, 0.16f * end, 0).lathe(18, 0.156f, -0.02f, 0.156f, 0.02f));
        } else {
            Steelwork.disc(HarbourPaints.steel(bottle, HarbourPaints.ZINC).turnX(QUARTER), 0.15f, 0.75f);
        }
        black.paint(Material.PLAIN, HarbourPaints.ORANGE)
                .at(-1.02f, GUARD + 0.03f, 0.4f)
                .lathe(8, 0.05f, 0, 0.045f, 0.11f, 0, 0.12f);
    }

    /** Wheel arches, the step, the joints between panels, and lettering. The pen looks out of one side. */
    private static void flank(Pen paint, int ahead) {
        Pen black = HarbourPaints.steel(paint, HarbourPaints.BLACK);
        for (float[] axle : AXLES) {
            Pen hub = paint.at(ahead * axle[0], axle[1], 0);
            float arch = axle[1] + 0.055f;
            HarbourPaints.hollow(hub)
                    .darker(0.3f)
                    .at(0, 0, 0.034f)
                    .turnX(QUARTER)
                    .lathe(20, arch - 0.02f, 0, 0, 0);
            hub.cloth(12, 1, (u, v) -> point(arch * cos(PI * u), arch * sin(PI * u), 0.11f * v));
            hub.tube(12, 0.014f, u -> point(arch * cos(PI * u), arch * sin(PI * u), 0.11f));
        }
        HarbourPaints.hollow(paint)
                .darker(0.4f)
                .panel(ahead * -0.53f - 0.19f, 0.28f, ahead * -0.53f + 0.19f, 0.5f, 0.004f);
        black.block(ahead * -0.74f, 0.24f, -0.02f, ahead * -0.32f, 0.28f, 0.07f, 0.008f);
        black.box(ahead * -1.2f, 0.585f, 0, ahead * -0.3f, 0.6f, 0.005f);
        black.box(ahead * -0.365f, 0.6f, 0, ahead * -0.35f, BONNET - 0.12f, 0.005f);
        black.block(ahead * -0.3f, 0.76f, -0.5f, ahead * 0.06f, 0.8f, 0.005f, 0.008f);
        Pen ink = HarbourPaints.ink(paint, HarbourPaints.BLACK);
        HarbourSigns.write(ink.at(ahead * -0.76f, 0.9f, 0.005f), "HOIST", 0.6f, 0.08f);
        HarbourSigns.write(ink.at(ahead * -1.42f, 0.74f, 0.036f), "25", 0.25f, 0.15f);
        HarbourSigns.diamond(paint.at(ahead * 0.29f, 0.9f, 0.002f), 0.09f);
    }

    /** A headlamp and a tail lamp. More about the cab would pass for cover. */
    private static void lamps(Pen black, int side) {
        float z = side * (HALF - 0.1f);
        black.at(0.26f, 1.8f, z).block(0.1f, 0.1f, 0.12f, 0.02f);
        black.paint(Material.PLAIN, HarbourPaints.WHITE).at(0.31f, 1.815f, z).block(0.015f, 0.07f, 0.09f, 0);
        black.paint(Material.PLAIN, HarbourPaints.RED)
                .at(-1.12f, 1.7f, z - side * 0.04f)
                .block(0.07f, 0.18f, 0.07f, 0.01f);
    }

    /** The dash and its levers, the rams of the mast, and the backrest of the load. */
    private static void hydraulics(Pen black) {
        black.block(0.14f, BONNET - 0.02f, 0.1f - HALF, 0.42f, BONNET + 0.09f, HALF - 0.1f, 0.03f);
        for (int lever = 0; lever < 3; lever++) {
            float z = 0.2f + 0.07f * lever;
            black.rod(0.2f, BONNET, z, 0.05f, BONNET + 0.3f, z, 0.008f);
            black.at(0.05f, BONNET + 0.3f, z).lump(0.04f, 0.04f, 0.04f, 0);
        }
        for (int side : BOTH) {
            black.paint(Material.BARE_METAL).rod(0.4f, 0.85f, side * 0.4f, MAST, 0.9f, side * 0.4f, 0.025f);
        }
        for (float z = -0.45f; z < 0.5f; z += 0.15f) {
            black.box(MAST + 0.08f, 0.3f, z - 0.015f, MAST + 0.1f, 1.35f, z + 0.015f);
        }
        black.box(MAST + 0.075f, 1.33f, -0.47f, MAST + 0.105f, 1.37f, 0.47f);
    }

    /** The pen is at its hub, and looks outward. */
    private static void wheel(Pen hub, float radius) {
        Pen rim = HarbourPaints.steel(hub, HarbourPaints.ZINC).darker(0.6f);
        if (hub.grade() != Grade.FINE) {
            Clutter.tyre(hub.turnX(QUARTER), radius, 0.2f);
            Steelwork.disc(rim, 0.62f * radius, 0.16f);
            return;
        }
        Pen rubber = HarbourPaints.hollow(hub).darker(0.7f);
        Clutter.tyre(rubber.turnX(QUARTER), radius - 0.015f, 0.2f);
        for (int lug = 0; lug < 2 * LUGS; lug++) {
            int side = lug % 2 * 2 - 1;
            rubber.turnZ(lug * PI / LUGS).box(-0.024f, radius - 0.06f, side * 0.005f, 0.024f, radius, side * 0.103f);
        }
        rim.turnX(QUARTER)
                .scale(radius, 0.2f, radius)
                .lathe(18, 0.6f, -0.3f, 0.6f, 0.45f, 0.54f, 0.45f, 0.47f, 0.2f, 0.2f, 0.22f, 0.17f, 0.48f, 0, 0.48f);
        for (int nut = 0; nut < 6; nut++) {
            Steelwork.bolts(rim.darker(0.4f).turnZ(nut * PI / 3).at(0, 0, 0.04f), 0, 0, 0.32f * radius, 1);
        }
    }
}
