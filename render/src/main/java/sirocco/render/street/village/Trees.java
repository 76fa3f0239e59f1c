package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.clamp;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.brick;
import static sirocco.render.street.village.VillagePaints.timber;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.props.Boughs;
import sirocco.render.street.props.Plants;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/** Cypresses, olives, planes and vines. The pen stands at the foot of each. */
final class Trees {
    private static final InstancedModel CYPRESS = new InstancedModel("cypress", 63, Trees::cypressCrown);

    /** The size of that model, in metres, and the height at which its leaves begin. */
    private static final float CYPRESS_HEIGHT = 9;

    private static final float CYPRESS_RADIUS = 0.66f;
    private static final float CYPRESS_SKIRT = 1.5f;

    private static final Vector3fc PLANE_BARK = new Vector3f(0.36f, 0.34f, 0.25f);

    /** How a kind of tree branches, in metres: where it forks, how far its limbs go, and its clumps of leaves. */
    private record Habit(float fork, float girth, float reach, int limbs, int clumps, float clump, Vector3fc green) {}

    private static final Habit OLIVE = new Habit(1.6f, 0.12f, 1.7f, 6, 6, 1.15f, VillagePaints.OLIVE);
    private static final Habit PLANE = new Habit(3.1f, 0.17f, 3.1f, 8, 9, 1.75f, VillagePaints.VINE);

    private Trees() {}

    static void cypress(Pen pen, float height) {
        float stretch = Math.max(0.1f, height / CYPRESS_HEIGHT);
        timber(pen).lathe(9, 0.26f, -0.3f, 0.18f, 0.3f, 0.15f, (CYPRESS_SKIRT + 0.6f) * stretch, 0, 3 * stretch);
        float girth = pen.range(0.88f, 1.05f);
        pen.spun()
                .scale(girth, stretch * pen.range(0.9f, 1.12f), girth)
                .paint(Material.LEAVES)
                .varied(0.25f)
                .copy(CYPRESS);
    }

    /** Its trunk is three strands, twisted together. */
    static void olive(Pen pen, float height, Neighbours town) {
        Pen wood = Boughs.bark(pen).spun();
        for (int strand = 0; strand < 3; strand++) {
            Boughs.grow(
                    wood.turnY(strand * TURN / 3).varied(0.25f),
                    9,
                    along -> along == 1 ? 0.02f : 0.14f + 0.07f * ramp(0.3f, 0, along) + 0.015f * sin(along * 17),
                    along -> point(0, along * (OLIVE.fork() + 0.5f) - 0.25f, 0.15f - 0.07f * hump(along))
                            .rotateY(2.2f * along));
        }
        crown(wood, OLIVE, height, town);
    }

    static void plane(Pen pen, float height, Neighbours town) {
        Pen wood = pen.paint(Material.STUCCO, PLANE_BARK)
                .worn(0)
                .dirty(0.7f)
                .shaded(SpatialField.blotches(0.3f, 0.4f, 1.1f, pen.seed()));
        wood.sheet(14, 14, (u, v) -> {
            float radius = v == 1 ? 0 : 0.29f + 0.1f * ramp(0.2f, 0, v) + 0.04f * ramp(0.7f, 0.9f, v);
            return point(radius * sin(u * TURN), v * (PLANE.fork() + 0.6f) - 0.3f, radius * cos(u * TURN));
        });
        crown(wood, PLANE, height, town);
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

    /** It is cut back from the walls of rooms and yards. */
    private static void crown(Pen wood, Habit habit, float height, Neighbours town) {
        for (int limb = 0; limb < habit.limbs(); limb++) {
            Pen fork = wood.at(0, habit.fork() - 0.25f, 0).turnY(limb * Foliage.GOLDEN_ANGLE);
            float wanted = habit.reach() * (limb == 0 ? 0.15f : wood.range(0.55f, 1));
            float rise = Math.max(0.5f, height - habit.fork() - 0.3f - 0.75f * wanted * wood.range(0.8f, 1.25f));
            float reach = Plants.cutBack(fork, wanted, town);
            Pen.Path path =
                    along -> point(0.2f * along * sin(along * 6), rise * along, reach * (along + 0.14f * hump(along)));
            Boughs.grow(fork, 7, along -> habit.girth() * (1.03f - along), path);
            fork.apart(own -> leaves(own, path, habit, town));
        }
    }

    /** Where the fine grade is never shown, an olive's clumps are fewer and larger. */
    private static void leaves(Pen wood, Pen.Path limb, Habit habit, Neighbours town) {
        boolean fine = wood.grade() == Grade.FINE || habit.equals(PLANE);
        int clumps = fine ? habit.clumps() : habit.clumps() / 2;
        for (int i = 0; i < clumps; i++) {
            float size = habit.clump() * wood.range(0.85f, 1.2f) * (fine ? 1 : 1.3f);
            Pen spot = wood.at(limb.at(mix(0.5f, 1, (i + 1f) / clumps)))
                    .spun()
                    .at(0, wood.range(-0.15f, 0.2f) * size, 0.42f * size)
                    .scale(size, 0.8f * size, size);
            if (town.toThinWall(spot.world(0, 0, 0)) > 0.5f * size) {
                Foliage.clump(spot, habit.green());
                Boughs.twig(wood, limb.at(mix(0.3f, 0.8f, (i + 1f) / clumps)), spot.world(0, 0, 0), town);
            }
        }
    }

    /** A dark flame, covered with sprays that sweep upward. */
    private static void cypressCrown(Pen pen) {
        Pen green = pen.paint(Material.LEAVES, VillagePaints.CYPRESS).swaying((x, y, z) -> 0.002f * y * y);
        green.darker(pen.grade().choose(0.6f, 0.7f, 0.9f))
                .cloth(
                        pen.grade() == Grade.SKETCH ? 28 : 12,
                        pen.grade() == Grade.SKETCH ? 34 : 20,
                        (u, v) -> flame(u * TURN, v, 0.86f));
        int sprays = (int) pen.grade().choose(650, 170, 22);
        float size = pen.grade().choose(0.2f, 0.36f, 0.7f);
        for (int i = 0; i < sprays; i++) {
            float up = 0.02f + 0.96f * (i + 0.5f) / sprays;
            float angle = i * Foliage.GOLDEN_ANGLE;
            Vector3f outward = point(sin(angle), 0, cos(angle));
            Vector3f along =
                    point(0, 1, 0).fma(pen.range(0.05f, 0.45f), outward).normalize(size * pen.range(0.7f, 1.2f));
            Foliage.spray(
                    green.darker(pen.range(0.75f, 1.45f)),
                    flame(angle, up, pen.range(0.85f, 1.02f)),
                    outward,
                    along,
                    0.3f * size);
        }
    }

    private static Vector3f flame(float angle, float up, float share) {
        float y = mix(CYPRESS_SKIRT, CYPRESS_HEIGHT, up);
        float outline = (float) Math.sqrt(clamp(up * 7)) * (1 - up * up * (0.4f + 0.6f * up));
        float radius = CYPRESS_RADIUS * share * outline * (1 + 0.45f * Noise.at(sin(angle), y * 0.8f, cos(angle), 9));
        return point(radius * sin(angle), y, radius * cos(angle));
    }
}
