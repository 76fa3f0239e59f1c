package sirocco.render.street.harbour.yard;

import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;

/** What fishing boats land on the quay. The pen stands on the middle of each one's floor. */
public final class FishingGear {
    private FishingGear() {}

    /** Four piles of plastic boxes. The top ones hold ice and fish. */
    public static void fishBoxes(Pen pen) {
        float width = 0.8f;
        float depth = 0.45f;
        float tall = 0.2f;
        List<Vector3fc> colours = List.of(
                HarbourPaints.BLUE, HarbourPaints.OXIDE, HarbourPaints.IVORY, HarbourPaints.MIST, HarbourPaints.ZINC);
        for (int pile = 0; pile < 4; pile++) {
            Pen foot = pen.at((pile % 2 - 0.5f) * (width + 0.02f), 0, pile < 2 ? -0.23f : 0.23f);
            Vector3fc usual = pen.pick(colours);
            for (int box = 0; box < 5; box++) {
                Pen plastic = foot.paint(Material.PAINTED_METAL, pen.chance(0.7f) ? usual : pen.pick(colours))
                        .varied(0.25f)
                        .dirty(0.7f)
                        .at(0, box * tall, 0)
                        .turnY(pen.range(-0.05f, 0.05f));
                plastic.block(width - 0.05f, tall - 0.015f, depth - 0.05f, 0);
                plastic.near(own -> Steelwork.eachSide(own, width - 0.05f, depth - 0.05f, (side, length) -> {
                    side.box(-length / 2 - 0.025f, tall - 0.045f, -0.005f, length / 2, tall, 0.025f);
                    HarbourPaints.hollow(side).panel(-0.06f, 0.09f, 0.06f, 0.125f, 0.004f);
                }));
            }
            foot.at(0, 5 * tall - 0.01f, 0).near(FishingGear::sacking);
        }
    }

    /** A heap of trawl, with its floats and a rope. */
    public static void nets(Pen pen) {
        int seed = pen.seed();
        Surfaces.Shape heap = (u, v) -> {
            float x = sin(u * TURN);
            float z = cos(u * TURN);
            float square = (float) Math.pow(x * x * x * x + z * z * z * z, -0.25);
            float out = square * (float) Math.sqrt(Math.max(0, cos(v * QUARTER)));
            float up = (float) Math.pow(sin(v * QUARTER), 0.8);
            float folds = 1
                    + 0.14f * Noise.at(2.2f * x * out, 1.5f * up, 2.2f * z * out, seed)
                    + 0.09f * Noise.at(8 * x * out, 2 * up, 6 * z * out, seed + 1);
            return point(1.02f * x * out * folds, 0.97f * up * folds - 0.03f, 0.68f * z * out * folds);
        };
        pen.paint(
                        Material.BURLAP,
                        pen.pick(List.of(
                                new Vector3f(0.18f, 0.42f, 0.52f),
                                new Vector3f(0.2f, 0.34f, 0.66f),
                                new Vector3f(0.5f, 0.27f, 0.28f))))
                .shaded(SpatialField.blotches(0.22f, 0.55f, 1, seed))
                .sheet(48, 16, heap);
        for (int line = 0; line < 3; line++) {
            float start = pen.range(0, 1);
            float height = 0.15f + 0.17f * line;
            Pen.Path path = along -> heap.at(start + 0.7f * along, height + 0.13f * sin(7 * along + 9 * start));
            HarbourPaints.rope(pen).near(own -> own.tube(44, 0.018f, path));
            pen.paint(Material.PLAIN, line == 1 ? HarbourPaints.YELLOW : HarbourPaints.ORANGE)
                    .dirty(0.4f)
                    .near(own -> {
                        for (float along = 0.05f; along < 1; along += own.range(0.08f, 0.2f)) {
                            own.at(path.at(along))
                                    .askew(1)
                                    .lathe(10, 0, -0.08f, 0.055f, -0.055f, 0.07f, 0, 0.055f, 0.055f, 0, 0.08f);
                        }
                    });
        }
    }

    /** Wet sacking over the catch in a box. */
    private static void sacking(Pen top) {
        int seed = top.seed();
        top.paint(Material.BURLAP).darker(0.55f).varied(0.4f).dirty(0.6f).sheet(12, 7, (u, v) -> {
            float rumpled = 0.5f + Noise.at(5 * u + 2 * v, 0.5f, 2.5f * v, seed);
            return point(0.74f * u - 0.37f, 0.06f * rumpled * Math.min(1, 3 * hump(u) * hump(v)), 0.2f - 0.4f * v);
        });
    }
}
