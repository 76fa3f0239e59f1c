package sirocco.render.street.parts;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;

import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/** Grilles, railings and lanterns. */
public final class Ironwork {
    private static final InstancedModel RAILING = new InstancedModel("railing", 10, Ironwork::railingPanel);

    private static final float RAILING_HEIGHT = 0.98f;

    private Ironwork() {}

    public static Pen iron(Pen pen) {
        return pen.clean().paint(Material.PAINTED_METAL, Palette.IRON).worn(0.3f);
    }

    /** Bars over a window, which swell outward at the bottom by {@code belly}. */
    public static void grille(Pen pen, float width, float height, float belly) {
        Pen iron = iron(pen);
        int bars = pen.grade().segments(Math.round(width / 0.14f), 3);
        for (int bar = 0; bar <= bars; bar++) {
            float x = width * ((float) bar / bars - 0.5f);
            iron.tube(
                    5,
                    0.009f,
                    along -> point(
                            x, along * height, 0.03f + belly * ShapeCurves.hump(ShapeCurves.clamp(along * 1.7f))));
        }
        for (float y : new float[] {0.02f, height * 0.62f, height - 0.02f}) {
            iron.rod(-width / 2 - 0.05f, y, 0.03f, width / 2 + 0.05f, y, 0.03f, 0.012f);
        }
        iron.fine(own -> {
            for (int side : BOTH) {
                scroll(own.at(side * width / 4, height * 0.81f, 0.035f), Math.min(width / 4, height * 0.17f), side);
            }
        });
    }

    /** A railing from the pen along X. */
    public static void railing(Pen iron, float length) {
        int panels = Math.max(1, Math.round(length));
        for (int panel = 0; panel < panels; panel++) {
            iron.at(panel * length / panels, 0, 0).scale(length / panels, 1, 1).copy(RAILING);
        }
    }

    /** One metre of it. */
    private static void railingPanel(Pen pen) {
        Pen iron = pen.paint(Material.PAINTED_METAL).worn(0.15f);
        float length = 1;
        iron.leaf(
                point(0, RAILING_HEIGHT - 0.05f, 0),
                point(length, RAILING_HEIGHT - 0.05f, 0),
                point(length, RAILING_HEIGHT, 0),
                point(0, RAILING_HEIGHT, 0));
        iron.fine(own -> {
            own.box(0, RAILING_HEIGHT - 0.02f, -0.02f, length, RAILING_HEIGHT + 0.005f, 0.02f);
            own.rod(0, 0.1f, 0, length, 0.1f, 0, 0.012f);
            own.rod(0, 0.76f, 0, length, 0.76f, 0, 0.01f);
        });
        int bars = iron.grade().segments(10, 3);
        for (int bar = 0; bar < bars; bar++) {
            float x = length * bar / bars;
            if (iron.grade() == Grade.FINE) {
                iron.rod(x, 0, 0, x, bar % 2 == 0 ? RAILING_HEIGHT : 0.76f, 0, 0.009f);
            } else {
                iron.leaf(point(x, 0, 0), point(x + 0.06f, RAILING_HEIGHT, 0), point(x, RAILING_HEIGHT, 0));
            }
        }
        iron.fine(own -> {
            for (int bar = 1; bar < bars; bar += 2) {
                own.at(length * bar / bars, 0.855f, 0)
                        .tube(7, 0.007f, along -> point(0.085f * cos(along * TURN), 0.085f * sin(along * TURN), 0));
            }
        });
    }

    /** A lantern on a bracket that reaches out from a wall. */
    public static void wallLantern(Pen pen) {
        Pen iron = iron(pen);
        iron.rod(0, 0.3f, 0, 0, 0.3f, 0.5f, 0.013f);
        iron.fine(own -> {
            own.tube(
                    6,
                    0.009f,
                    along -> point(
                            0,
                            -0.05f + 0.35f * sin(along * ShapeCurves.QUARTER),
                            0.4f * (1 - cos(along * ShapeCurves.QUARTER))));
            own.box(-0.03f, -0.1f, 0, 0.03f, 0.36f, 0.012f);
        });
        lantern(pen.at(0, 0.3f, 0.45f), Palette.TUNGSTEN);
        pen.at(0, -0.25f, 0.6f).light(Palette.TUNGSTEN, 5, 8, false);
    }

    /** It hangs below the pen. */
    public static void lantern(Pen pen, Vector3fc glow) {
        Pen iron = iron(pen);
        pen.clean().paint(Material.LAMP, glow).lathe(6, 0, -0.42f, 0.065f, -0.41f, 0.105f, -0.18f);
        iron.lathe(6, 0, -0.185f, 0.135f, -0.18f, 0.05f, -0.09f, 0.012f, -0.06f, 0.006f, 0);
        iron.fine(own -> {
            for (int rib = 0; rib < 6; rib++) {
                own.turnY(rib * TURN / 6).rod(0, -0.42f, 0.066f, 0, -0.18f, 0.107f, 0.007f);
            }
            own.lathe(6, 0, -0.48f, 0.075f, -0.415f, 0.07f, -0.4f);
        });
    }

    private static void scroll(Pen iron, float radius, int hand) {
        iron.tube(14, 0.007f, along -> {
            float reach = radius * (1 - 0.8f * along);
            return point(hand * reach * sin(along * 1.6f * TURN), -reach * cos(along * 1.6f * TURN), 0);
        });
    }
}
