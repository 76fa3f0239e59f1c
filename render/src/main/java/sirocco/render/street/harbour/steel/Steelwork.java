package sirocco.render.street.harbour.steel;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;

import java.util.function.BiConsumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;

/** What steel structures are put together from. Each draws in the pen's paint. */
public final class Steelwork {
    private static final float HANDRAIL = 1.02f;
    private static final float RUNG = 0.3f;

    private Steelwork() {}

    /** A box girder between two points. */
    public static void beam(Pen pen, Vector3fc from, Vector3fc to, float width) {
        pen.at(from).leaning(to.sub(from, new Vector3f())).block(width, from.distance(to), width, 0.02f);
    }

    /** An upright rectangle of enough cells to carry rust and stains. */
    public static void plate(Pen pen, float x0, float y0, float x1, float y1, float z) {
        pen.sheet(cells(x1 - x0), cells(y1 - y0), (u, v) -> point(mix(x0, x1, u), mix(y0, y1, v), z));
    }

    /** A level rectangle that faces up. */
    public static void flat(Pen pen, float x0, float z0, float x1, float z1, float y) {
        pen.face(point(x0, y, z1), point(x1, y, z1), point(x1, y, z0), point(x0, y, z0));
    }

    /** Calls for each side of a box that stands on the pen, with a pen on the middle of that side's foot, and its length. */
    public static void eachSide(Pen pen, float width, float depth, BiConsumer<Pen, Float> side) {
        for (int turn = 0; turn < 4; turn++) {
            boolean across = turn % 2 == 0;
            side.accept(pen.turnY(turn * QUARTER).at(0, 0, (across ? depth : width) / 2), across ? width : depth);
        }
    }

    /** A square lattice along the pen's upright, which tapers from one width to another. */
    public static void lattice(Pen pen, float length, float foot, float head, float chord) {
        int bays = Math.max(2, Math.round(1.6f * length / (foot + head)));
        for (int turn = 0; turn < 4; turn++) {
            Pen side = pen.turnY(turn * QUARTER);
            side.rod(foot / 2, 0, foot / 2, head / 2, length, head / 2, chord);
            boolean braced = turn % 2 == 0 || pen.grade() != Grade.SKETCH;
            for (int bay = 0; braced && bay < bays; bay++) {
                float low = mix(foot, head, (float) bay / bays) / 2;
                float high = mix(foot, head, (bay + 1f) / bays) / 2;
                int lean = bay % 2 * 2 - 1;
                side.rod(
                        lean * low, length * bay / bays, low, -lean * high, length * (bay + 1) / bays, high, chord / 2);
            }
        }
    }

    /** A flat truss that hangs below the pen, along X. */
    public static void truss(Pen pen, float span, float depth) {
        float half = span / 2;
        pen.box(-half, -0.09f, -0.07f, half, 0, 0.07f);
        pen.box(-half, -depth, -0.07f, half, 0.09f - depth, 0.07f);
        int bays = 2 * Math.max(1, Math.round(half / depth / 1.2f));
        for (int bay = 0; bay < bays; bay++) {
            float from = bay % 2 == 0 ? -0.05f : 0.05f - depth;
            pen.rod(span * bay / bays - half, from, 0, span * (bay + 1) / bays - half, -depth - from, 0, 0.032f);
        }
    }

    /** Two rails on posts, from the pen along X. */
    public static void handrail(Pen pen, float length) {
        int bays = Math.max(1, Math.round(length / 1.4f));
        for (int post = 0; post <= bays; post++) {
            pen.rod(length * post / bays, 0, 0, length * post / bays, HANDRAIL, 0, 0.024f);
        }
        pen.rod(-0.02f, HANDRAIL, 0, length + 0.02f, HANDRAIL, 0, 0.024f);
        pen.rod(-0.02f, HANDRAIL / 2, 0, length + 0.02f, HANDRAIL / 2, 0, 0.019f);
    }

    /** A handrail round a rectangle about the pen. */
    public static void handrail(Pen pen, float width, float depth) {
        eachSide(pen, width, depth, (side, length) -> handrail(side.at(-length / 2, 0, 0), length));
    }

    /** It stands a little before the pen. */
    public static void ladder(Pen pen, float height) {
        for (int side : BOTH) {
            pen.box(side * 0.22f, 0, 0, side * 0.24f, height, 0.13f);
        }
        for (float y = RUNG; y < height; y += RUNG) {
            pen.rod(-0.22f, y, 0.1f, 0.22f, y, 0.1f, 0.015f);
        }
    }

    /** Slanting stripes of yellow and black, which face the front. The band runs along X. */
    public static void hazard(Pen pen, float x0, float y0, float x1, float y1, float z) {
        float stripe = Math.max(pen.grade().choose(0.16f, 0.16f, 0.4f), 1.1f * (y1 - y0));
        int stripes = Math.max(2, Math.round((x1 - x0) / stripe));
        float step = (x1 - x0) / stripes;
        float slant = Math.min(y1 - y0, 0.85f * step);
        Pen yellow = HarbourPaints.steel(pen, HarbourPaints.YELLOW);
        Pen black = yellow.paint(Material.PAINTED_METAL, HarbourPaints.BLACK);
        for (int i = 0; i < stripes; i++) {
            float left = x0 + i * step;
            (i % 2 == 0 ? yellow : black)
                    .face(
                            point(left, y0, z),
                            point(left + step, y0, z),
                            point(i == stripes - 1 ? x1 : left + step + slant, y1, z),
                            point(i == 0 ? x0 : left + slant, y1, z));
        }
    }

    /** The same, up a post whose face is centred on the pen. */
    public static void hazardUp(Pen pen, float width, float height) {
        hazard(pen.turnZ(QUARTER), 0, -width / 2, height, width / 2, 0);
    }

    /** Slats over a dark rectangle that stands on the pen. */
    public static void louvre(Pen pen, float width, float height) {
        float half = width / 2;
        pen.darker(pen.grade() == Grade.SKETCH ? 0.4f : 0.15f).panel(-half, 0, half, height, HarbourSigns.lift(pen));
        pen.near(own -> {
            float pitch = Math.max(own.grade().choose(0.07f, 0.14f, 1), height / 14);
            for (float y = 0; y < height - pitch / 2; y += pitch) {
                float top = y + 0.65f * pitch;
                own.face(
                        point(-half, y, 0.045f),
                        point(half, y, 0.045f),
                        point(half, top, 0.02f),
                        point(-half, top, 0.02f));
            }
            for (int side : BOTH) {
                own.batten(side * half, 0, side * (half + 0.03f), height, 0.05f);
            }
        });
    }

    /** Tapering tongues of rust, which hang from the pen. */
    public static void rustRun(Pen pen, float width, float length) {
        Pen rust = pen.clean().paint(Material.RUSTED_METAL).darker(1.5f);
        for (int tongue = -1; tongue <= 1; tongue++) {
            float x = tongue * width / 3;
            rust.face(
                    point(x - width / 6, 0, 0), point(x, -length * pen.range(0.3f, 1), 0), point(x + width / 6, 0, 0));
        }
    }

    /** A row of bolt heads, evenly spread between two places on a face. */
    public static void bolts(Pen pen, float from, float to, float y, int count) {
        for (int bolt = 0; bolt < count; bolt++) {
            pen.at(mix(from, to, (bolt + 0.5f) / count), y, 0)
                    .turnX(QUARTER)
                    .lathe(6, 0.02f, 0, 0.02f, 0.022f, 0, 0.022f);
        }
    }

    /** A closed cylinder along Z, about the pen. */
    public static void disc(Pen pen, float radius, float thickness) {
        float half = thickness / 2;
        pen.turnX(QUARTER).lathe(radius > 0.25f ? 22 : 12, 0, -half, radius, -half, radius, half, 0, half);
    }

    /** A ring that faces the front, about the pen. */
    public static void ring(Pen pen, float radius, float thickness) {
        pen.tube(16, thickness, along -> point(radius * cos(along * TURN), radius * sin(along * TURN), 0));
    }

    /** A pulley block and its hook, on two wires that drop from the pen. */
    public static void hook(Pen pen, float drop, float size) {
        for (int side : BOTH) {
            HarbourPaints.ink(pen, HarbourPaints.BLACK)
                    .rod(side * size / 3, 0, 0, side * size / 3, -drop, 0, 0.03f * size + 0.005f);
        }
        Pen block = pen.at(0, -drop, 0).scale(size);
        disc(HarbourPaints.steel(block, HarbourPaints.YELLOW), 0.45f, 0.3f);
        HarbourPaints.ink(block, HarbourPaints.SLATE).near(own -> {
            own.rod(0, -0.4f, 0, 0, -0.78f, 0, 0.07f);
            own.tube(
                    10,
                    along -> 0.09f - 0.06f * along,
                    along -> point(-0.24f * sin(4.9f * along), 0.24f * cos(4.9f * along) - 0.98f, 0));
        });
    }

    private static int cells(float metres) {
        return Math.max(1, Math.min(16, Math.round(metres / 0.6f)));
    }
}
