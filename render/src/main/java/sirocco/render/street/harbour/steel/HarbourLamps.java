package sirocco.render.street.harbour.steel;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;

import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Plot;

/** The lamps: sodium out of doors, and white tubes and bowls within. */
public final class HarbourLamps {
    private static final float STREET_LAMP_REACH = 1.5f;
    private static final float FOOTING = 0.9f;

    private HarbourLamps() {}

    /** A floodlight on an arm, which reaches out of a wall. */
    public static void onWall(Pen pen) {
        HarbourPaints.steel(pen, HarbourPaints.SLATE).near(own -> {
            own.box(-0.07f, -0.12f, 0, 0.07f, 0.12f, 0.03f);
            own.rod(0, 0, 0, 0, 0.12f, 0.45f, 0.022f);
        });
        pen.at(0, 0.1f, pen.grade() == Grade.SKETCH ? 0.1f : 0.5f).turnX(-0.35f).apart(own -> flood(own, 0.24f));
        pen.at(0, -0.35f, 0.9f).light(Palette.SODIUM, 13, 13, false);
    }

    /** A steel column with one swept arm. */
    public static void street(Pen pen, Plot plot) {
        float height = Math.max(3, plot.height());
        Pen zinc = HarbourPaints.steel(pen, HarbourPaints.ZINC);
        zinc.lathe(12, 0.17f, -0.05f, 0.17f, 0.03f, 0.11f, 0.05f, 0.11f, 1.2f, 0.075f, 1.35f, 0.05f, height - 0.7f);
        zinc.tube(
                8,
                0.045f,
                along -> point(
                        0,
                        height - 0.75f + 0.7f * sin(along * QUARTER),
                        STREET_LAMP_REACH * (1 - cos(along * QUARTER))));
        zinc.at(0, height - 0.08f, STREET_LAMP_REACH + 0.25f)
                .scale(0.6f, 1, 1.4f)
                .apart(own -> flood(own, 0.55f));
        if (pen.chance(0.4f)) {
            pen.at(0, height + 0.05f, STREET_LAMP_REACH + 0.25f).spun().apart(Gulls::one);
        }
        pen.at(0, height - 0.6f, STREET_LAMP_REACH + 0.25f).light(Palette.SODIUM, 36, 20, false);
    }

    /** A yard's high mast, with floodlights all round. */
    public static void mast(Pen pen, Plot plot) {
        float height = Math.max(3, plot.height());
        HarbourPaints.steel(pen, HarbourPaints.YELLOW)
                .worn((x, y, z) -> 0.3f - 0.3f * y)
                .lathe(16, 0.31f, -0.1f, 0.31f, FOOTING - 0.04f, 0.27f, FOOTING, 0, FOOTING);
        Pen zinc = HarbourPaints.steel(pen, HarbourPaints.ZINC);
        zinc.lathe(12, 0.2f, FOOTING, 0.2f, FOOTING + 0.03f, 0.14f, FOOTING + 0.05f, 0.07f, height, 0, height);
        for (int turn = 0; turn < 4; turn++) {
            Pen arm = zinc.at(0, height - 0.25f, 0).turnY(turn * QUARTER);
            arm.box(-0.04f, 0, 0, 0.04f, 0.08f, 0.7f);
            flood(arm.at(0, -0.08f, 0.8f).turnX(-0.6f), 0.6f);
        }
        pen.at(0.6f, height - 1.2f, 0.6f).light(Palette.SODIUM, 95, 28, false);
    }

    /** A bowl that hangs from a shed's roof. */
    public static void highBay(Pen pen, float drop) {
        Pen shade = HarbourPaints.ink(pen, HarbourPaints.ZINC);
        shade.rod(0, 0, 0, 0, 0.3f - drop, 0, 0.012f);
        shade.at(0, -drop, 0).lathe(14, 0.3f, 0, 0.24f, 0.16f, 0.08f, 0.27f, 0.08f, 0.42f, 0, 0.42f);
        pen.clean()
                .paint(Material.GLOW, HarbourPaints.LAMPLIGHT)
                .at(0, -drop, 0)
                .lathe(14, 0, -0.04f, 0.29f, 0.005f);
        pen.at(0, -drop - 0.45f, 0).light(HarbourPaints.LAMPLIGHT, 15, 13, true);
    }

    /** A pair of tubes under a ceiling. */
    public static void tubes(Pen pen) {
        HarbourPaints.ink(pen, HarbourPaints.WHITE).box(-0.65f, -0.07f, -0.1f, 0.65f, 0, 0.1f);
        for (int side : BOTH) {
            pen.clean()
                    .paint(Material.GLOW, HarbourPaints.LAMPLIGHT)
                    .rod(-0.6f, -0.09f, side * 0.05f, 0.6f, -0.09f, side * 0.05f, 0.02f);
        }
        pen.at(0, -0.7f, 0).light(HarbourPaints.LAMPLIGHT, 3.2f, 7, true);
    }

    /** A housing that stands on the pen, and its lens, which looks down. */
    public static void flood(Pen pen, float width) {
        float half = width / 2;
        HarbourPaints.ink(pen, HarbourPaints.SLATE).block(width, 0.13f, 0.75f * width, 0.025f);
        pen.clean()
                .paint(Material.LAMP, Palette.SODIUM)
                .box(-0.85f * half, -0.05f, -0.6f * half, 0.85f * half, 0, 0.6f * half);
    }
}
