package sirocco.render.street.harbour.yard;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.pen.ShapeCurves.sin;

import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.pen.Pen;

/** What work leaves on the paving. The pen stands on level ground, at the middle of each. */
final class Spills {
    /** Metres above the ground, which is under the painted lines. */
    private static final float LIFT = 0.009f;

    private Spills() {}

    /** One of them, within a metre and a half of the pen. */
    static void any(Pen pen) {
        float roll = pen.range(0, 1);
        if (roll < 0.45f) {
            oil(pen.spun());
        } else if (roll < 0.8f) {
            tyreTracks(pen.spun());
        } else {
            cover(pen);
        }
    }

    /** What is dropped in a yard and left there: a hose, a coil of rope, boards or strapping. */
    static void leavings(Pen yard) {
        Pen pen = yard.spun().at(yard.range(0, 0.4f), 0, 0);
        float roll = pen.range(0, 1);
        int seed = pen.seed();
        if (roll < 0.18f) {
            HarbourPaints.hollow(pen)
                    .tube(
                            40,
                            0.02f,
                            u -> point(
                                    2.2f * u - 1.1f + 0.3f * sin(13 * u),
                                    0.02f,
                                    0.35f * cos(13 * u) * hump(u) + Noise.at(2 * u, seed)));
        } else if (roll < 0.33f) {
            HarbourPaints.rope(pen).darker(0.6f).tube(90, 0.02f, u -> {
                float radius = 0.14f + 0.22f * u + 0.8f * ramp(0.9f, 1.1f, u) + 0.05f * Noise.at(17 * u, seed);
                return point(radius * cos(5 * TURN * u), 0.02f + 0.03f * hump(u), radius * sin(5 * TURN * u));
            });
        } else if (roll < 0.58f) {
            for (int board = pen.count(0, 2); board >= 0; board--) {
                pen.paint(Material.PLANKS)
                        .varied(0.4f)
                        .dirty(0.4f)
                        .at(pen.range(-0.4f, 0.4f), 0.018f * board, 0)
                        .spun()
                        .block(pen.range(0.5f, 1.1f), 0.02f, 0.1f, 0.004f);
            }
        } else if (roll < 0.7f) {
            HarbourPaints.ink(pen, HarbourPaints.BLUE)
                    .tube(
                            24,
                            0.007f,
                            u -> point(
                                    1.2f * u + 0.25f * sin(9 * u) - 0.6f,
                                    0.012f,
                                    0.3f * cos(9 * u) + 0.5f * Noise.at(2 * u, seed)));
        }
    }

    /** A pool, and the drips that lead away from it. */
    private static void oil(Pen pen) {
        Pen oil = pen.paint(Material.ASPHALT).darker(0.45f).dirty(0.75f);
        blot(oil, pen.range(0.25f, 0.55f));
        oil.near(own -> {
            for (float x = 0.5f; x < 1.5f; x += own.range(0.1f, 0.3f)) {
                blot(own.at(x, 0, own.range(-0.2f, 0.2f)), own.range(0.02f, 0.08f));
            }
        });
    }

    private static void blot(Pen pen, float radius) {
        int seed = pen.seed();
        pen.sheet(radius > 0.1f ? 40 : 10, 1, (u, v) -> {
            float x = sin(u * TURN);
            float z = cos(u * TURN);
            float reach = (1 - 0.99f * v) * radius * (1 + 0.8f * Noise.fractal(1.1f * x, 0.5f, 1.1f * z, 3, seed));
            return point(reach * x, LIFT, 0.75f * reach * z);
        });
    }

    /** The tread of a forklift's two wheels where it turned, which fades toward both ends. */
    private static void tyreTracks(Pen pen) {
        float radius = pen.range(2.2f, 3.5f);
        float length = 2.8f;
        int bars = 36;
        pen.paint(Material.ASPHALT).darker(0.7f).dirty(0.4f).near(own -> {
            for (int wheel : BOTH) {
                for (int bar = 0; bar < 2 * bars; bar++) {
                    float along = (bar + 0.5f) / (2 * bars);
                    float thickness = 0.022f * hump(along) * own.range(0.2f, 1);
                    int half = bar % 2 * 2 - 1;
                    Pen tread = own.at(-radius, 0, 0)
                            .turnY((along - 0.5f) * length / radius)
                            .at(radius + 0.48f * wheel + 0.05f * half, 0, 0)
                            .turnY(0.5f * half);
                    Steelwork.flat(tread, -0.05f, -thickness, 0.05f, thickness, LIFT);
                }
            }
        });
    }

    /** The ribbed iron lid of a cable pit. */
    private static void cover(Pen pen) {
        Steelwork.flat(HarbourPaints.hollow(pen), -0.63f, -0.43f, 0.63f, 0.43f, LIFT);
        for (int side : BOTH) {
            Pen lid = pen.paint(Material.RUSTED_METAL).varied(0.3f).dirty(0.4f).at(side * 0.305f, 0, 0);
            Steelwork.flat(lid, -0.295f, -0.4f, 0.295f, 0.4f, 2 * LIFT);
            lid.fine(own -> {
                for (float z = -0.33f; z < 0.35f; z += 0.083f) {
                    own.box(-0.24f, LIFT, z - 0.012f, 0.24f, 3 * LIFT, z + 0.012f);
                }
            });
        }
    }
}
