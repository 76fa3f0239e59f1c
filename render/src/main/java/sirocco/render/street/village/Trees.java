package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.brick;
import static sirocco.render.street.village.VillagePaints.timber;

import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.props.Boughs;
import sirocco.render.street.props.Crown;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/** Olives, planes and vines. The pen stands at the foot of each. */
final class Trees {

    /** The heights at which they fork, in metres. */
    private static final float OLIVE_FORK = 1.6f;

    private static final float PLANE_FORK = 3.1f;

    private static final Crown OLIVE = new Crown(0.12f, 1.7f, 6, 4, 1.1f, VillagePaints.OLIVE, Crown.NARROW_LEAVES);
    private static final Crown PLANE =
            new Crown(0.17f, 3.1f, 8, 5, 1.55f, new Vector3f(0.18f, 0.24f, 0.075f), Crown.NARROW_LEAVES);

    private Trees() {}

    /** Its trunk is three strands, twisted together. */
    static void olive(Pen pen, float height, Neighbours town) {
        Pen wood = Boughs.bark(pen).spun();
        for (int strand = 0; strand < 3; strand++) {
            Boughs.grow(
                    wood.turnY(strand * TURN / 3).varied(0.25f),
                    9,
                    along -> along == 1 ? 0.02f : 0.14f + 0.07f * ramp(0.3f, 0, along) + 0.015f * sin(along * 17),
                    along -> point(0, along * (OLIVE_FORK + 0.5f) - 0.25f, 0.15f - 0.07f * hump(along))
                            .rotateY(2.2f * along));
        }
        Boughs.roots(wood, 0.24f);
        OLIVE.grow(wood.at(0, OLIVE_FORK + 0.1f, 0), height - OLIVE_FORK, town);
    }

    static void plane(Pen pen, float height, Neighbours town) {
        Pen wood = Boughs.bark(pen)
                .worn(0.7f)
                .shaded(SpatialField.blotches(0.3f, 0.7f, 1.1f, pen.seed()))
                .spun();
        Boughs.roots(wood, 0.3f);
        Boughs.grow(
                wood,
                8,
                along -> (0.28f + 0.14f * ramp(0.25f, 0, along) + 0.03f * ramp(0.6f, 0.8f, along))
                        * ramp(1, 0.8f, along),
                along -> point(0.04f * sin(along * TURN), along * (PLANE_FORK + 0.8f) - 0.3f, 0));
        PLANE.grow(wood.at(0, PLANE_FORK - 0.1f, 0), height - PLANE_FORK, town);
    }

    /** A row on posts and wires, along the pen's X. */
    static void vines(Pen pen, Plot plot) {
        float half = plot.width() / 2;
        for (int side : BOTH) {
            timber(pen).at(side * (half - 0.05f), -0.2f, 0).block(0.07f, plot.height() + 0.2f, 0.07f, 0.01f);
        }
        iron(pen).rod(-half, 1.1f, 0, half + 0.01f, 1.1f, 0, 0.005f);
        for (float x = 0.45f - half; x < half - 0.2f; x += 0.9f) {
            Pen stock = pen.at(x, 0, 0);
            Boughs.bark(stock)
                    .tube(
                            6,
                            0.028f,
                            along -> point(0.06f * sin(along * 7), 1.2f * along - 0.1f, 0.03f * cos(along * 5)));
            for (int i = -1; i <= 1; i++) {
                Foliage.clump(
                        stock.at(0.3f * i, pen.range(1, 1.35f), 0)
                                .scale(0.85f, 0.95f, 0.55f)
                                .spun(),
                        VillagePaints.VINE);
                stock.at(0.25f * i, 0.85f, pen.range(-0.12f, 0.12f)).fine(Trees::bunch);
            }
        }
    }

    /** Four piers that carry a vine. */
    static void pergola(Pen pen, Plot plot) {
        float pier = 0.3f;
        float top = 0.9f * plot.height();
        for (int x : BOTH) {
            for (int z : BOTH) {
                brick(pen.at(x * (plot.width() - pier) / 2, -0.2f, z * (plot.depth() - pier) / 2))
                        .block(pier, top + 0.2f, pier, 0.015f);
            }
        }
        arbour(pen.at(0, top + 0.05f, 0), plot.width(), plot.depth());
    }

    /** A vine on poles, which span a lane at the height of the pen. */
    static void arbour(Pen pen, float span, float depth) {
        float half = span / 2 + 0.1f;
        for (int beam = -1; beam <= 1; beam++) {
            timber(pen)
                    .varied(0.3f)
                    .at(0, 0, beam * (depth / 2 - 0.15f))
                    .block(-half, -0.05f, -0.04f, half, 0.05f, 0.04f, 0.012f);
        }
        int seed = pen.seed();
        for (float x = 0.4f - half; x < half - 0.3f; x += 0.55f) {
            timber(pen)
                    .varied(0.3f)
                    .rod(x, 0.07f, -depth / 2, x + pen.range(-0.08f, 0.08f), 0.07f, depth / 2 + 0.01f, 0.022f);
            for (float z = 0.2f - depth / 2; z < depth / 2; z += 0.55f) {
                if (Noise.at(x * 0.6f, 0.5f, z * 0.6f, seed) > -0.16f) {
                    Pen spot = pen.at(x + pen.range(-0.12f, 0.12f), pen.range(0.02f, 0.2f), z);
                    Foliage.clump(spot.scale(0.95f, 0.55f, 0.95f).spun(), VillagePaints.VINE);
                    if (pen.chance(0.3f)) {
                        pen.at(x, 0.03f, z).fine(Trees::bunch);
                    }
                }
            }
        }
    }

    /** Grapes that hang from the pen. */
    private static void bunch(Pen pen) {
        pen.clean()
                .paint(Material.LEAVES, VillagePaints.GRAPE)
                .lathe(6, 0, -0.24f, 0.045f, -0.15f, 0.06f, -0.07f, 0, 0);
    }
}
