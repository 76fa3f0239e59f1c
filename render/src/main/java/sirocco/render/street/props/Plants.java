package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;

import java.util.List;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/** Palms, shrubs, creepers and weeds. */
public final class Plants {
    private static final InstancedModel PALM_CROWN = new InstancedModel("palm_crown", 3, Plants::palmCrown);
    public static final InstancedModel SHRUB = new InstancedModel("shrub", 4, Plants::shrub);
    public static final InstancedModel BLOSSOM = new InstancedModel("blossom", 5, Plants::blossom);

    private static final InstancedModel GRASS = new InstancedModel("grass", 8, Plants::grass);
    private static final InstancedModel WEED = new InstancedModel("weed", 9, Plants::leafyWeed);

    private static final Vector3fc LIVING_WEED = new Vector3f(0.1f, 0.16f, 0.045f);
    private static final Vector3fc DEAD_WEED = new Vector3f(0.36f, 0.3f, 0.13f);

    /** The angle between one frond or leaf and the next, in radians. */
    private static final float GOLDEN_ANGLE = 2.4f;

    private static final float CROWN_RADIUS = 3.7f;

    private static final Vector3fc BOUGAINVILLEA = new Vector3f(0.36f, 0.045f, 0.13f);

    /** Multiplies foliage into the grey-green of a dry country. */
    private static final Vector3fc DUSTY = new Vector3f(1, 0.92f, 0.9f);

    private static final Vector3fc SKETCH_GREEN = new Vector3f(0.115f, 0.14f, 0.035f);
    private static final int SKETCH_SPRAYS = 10;
    private static final int PALM_SIDES = 9;

    private static final Crown FIG =
            new Crown(0.11f, 2.1f, 7, 5, 1.1f, new Vector3f(0.17f, 0.225f, 0.08f), Crown.BROAD_LEAVES);

    private Plants() {}

    /** Its crown is smaller where it would reach into a room. */
    public static void palm(Pen pen, float height, Neighbours town) {
        palm(pen, height, town::toThinWall);
    }

    /** One that stands in the open. */
    public static void palm(Pen pen, float height) {
        palm(pen, height, point -> Float.MAX_VALUE);
    }

    private static void palm(Pen pen, float height, Function<Vector3fc, Float> room) {
        float lean = pen.range(0.5f, 1.3f);
        int scars = Math.round(height / 0.3f) * 2;
        boolean fine = pen.grade() == Grade.FINE;
        Pen.Path spine = along -> point(0, along * height - 0.1f, lean * along * along * along);
        int seed = pen.seed();
        Surfaces.Radius girth = along ->
                0.19f + 0.12f * ShapeCurves.ramp(0.12f, 0, along) + 0.13f * ShapeCurves.ramp(0.86f, 0.97f, along);
        Pen bark = pen.paint(Material.BARK)
                .dirty((x, y, z) -> 0.5f - 0.3f * y)
                .shaded(SpatialField.blotches(0.6f, 0.7f, 1, seed));
        if (fine) {
            bark.sheet(PALM_SIDES, scars, (u, v) -> {
                int ring = Math.round(v * scars);
                float stub = ring
                        % 2
                        * 0.06f
                        * Noise.hash(ring * PALM_SIDES + Math.round(u * PALM_SIDES) % PALM_SIDES, seed);
                return point(0, ring % 2 * 0.1f, girth.at(v) - 0.015f + stub)
                        .rotateY(u * TURN)
                        .add(spine.at(v));
            });
        } else {
            bark.tube(14, girth, spine);
        }
        pen.at(spine.at(1))
                .turnX(lean * 0.1f)
                .spun()
                .scale(Math.min(
                        pen.range(0.9f, 1.15f),
                        0.1f + Math.max(1, room.apply(pen.world(0, height - 1, lean))) / CROWN_RADIUS))
                .paint(Material.PLAIN)
                .varied(0.15f)
                .copy(PALM_CROWN);
        if (pen.altitude() < 0.5f) {
            pen.near(own -> own.paint(Material.DIRT).lathe(12, 0.8f, -0.04f, 0.55f, 0.05f, 0.2f, 0.12f));
            pen.fine(own -> {
                for (int fallen = own.count(0, 2); fallen > 0; fallen--) {
                    fallenFrond(
                            own.spun().at(own.range(-0.4f, 0.4f), 0.04f, 0.85f).turnY(own.range(0.6f, 1.4f)));
                }
                for (int stone = 0; stone < 13; stone++) {
                    own.paint(Material.CONCRETE, Palette.WARM)
                            .varied(0.3f)
                            .turnY(stone * TURN / 13)
                            .at(0, -0.05f, 0.66f)
                            .askew(0.12f)
                            .block(0.28f, 0.15f, 0.13f, 0.03f);
                }
            });
        }
    }

    private static void fallenFrond(Pen pen) {
        Pen dry = pen.clean().paint(Material.STRAW).varied(0.5f);
        Pen.Path rib = along -> point(0.2f * along * along, 0.06f * ShapeCurves.hump(along), 1.2f * along);
        dry.tube(4, along -> 0.02f - 0.015f * along, rib);
        for (float along = 0.2f; along < 0.97f; along += 0.045f) {
            for (int side : ShapeCurves.BOTH) {
                Vector3f tip = new Vector3f(rib.at(along)).add(side * pen.range(0.1f, 0.24f), -0.03f, 0.2f);
                dry.leaf(rib.at(along), rib.at(along + 0.035f), tip);
            }
        }
    }

    /** Young fronds stand up, old ones arch over, and dead ones hang against the trunk. */
    private static void palmCrown(Pen pen) {
        int fronds = (int) pen.grade().choose(56, 24, 26);
        for (int i = 0; i < fronds; i++) {
            float age = (float) i / (fronds - 1);
            Pen leaf = age > 0.86f
                    ? pen.paint(Material.STRAW).darker(0.55f)
                    : pen.paint(Material.FOLIAGE, new Vector3f(0.88f + 0.12f * age, 0.74f - 0.1f * age, 0.95f))
                            .varied(0.25f);
            frond(
                    leaf.turnY(i * GOLDEN_ANGLE),
                    ShapeCurves.mix(1.4f, -0.6f, age) + pen.range(-0.1f, 0.1f),
                    pen.range(2.9f, 3.5f) * (age > 0.86f ? 0.7f : 1));
        }
        pen.fine(own -> {
            for (int bunch = 0; bunch < 5; bunch++) {
                own.paint(Material.PLAIN, Palette.ORANGE)
                        .darker(0.6f)
                        .turnY(bunch * 1.3f)
                        .at(0, -0.45f, 0.55f)
                        .lump(0.35f, 0.65f, 0.35f, 0.4f);
            }
        });
    }

    /** A fig. */
    public static void tree(Pen pen, float height, Neighbours town) {
        float fork = height * 0.42f;
        Pen bark = Boughs.bark(pen).spun();
        pit(pen);
        Boughs.roots(bark, 0.2f);
        Boughs.grow(
                bark,
                8,
                along -> (0.165f + 0.12f * ShapeCurves.ramp(0.25f, 0, along)) * ShapeCurves.ramp(1.05f, 0.8f, along),
                along -> point(0.04f * sin(along * TURN), along * (fork + 0.5f) - 0.1f, 0));
        FIG.grow(bark.at(0, fork, 0), height - fork, town);
    }

    /** Dark soil round a trunk, with weeds and fallen leaves. */
    private static void pit(Pen pen) {
        pen.fine(own -> {
            own.paint(Material.DIRT).darker(0.55f).lathe(12, 0.85f, -0.05f, 0.55f, 0.05f, 0.15f, 0.1f);
            for (int thing = 0; thing < 14; thing++) {
                Litter.drop(own.spun().at(0, 0.045f, own.range(0.35f, 0.6f)), true);
            }
        });
    }

    /** A bush half a metre in radius that stands on the pen. */
    private static void shrub(Pen pen) {
        if (pen.grade() == Grade.SKETCH) {
            sketchedBush(pen);
        } else {
            bush(pen, 0);
        }
    }

    /** Ragged sprays painted with leaves, lit as one round mass. It takes the triangles that a ball would. */
    private static void sketchedBush(Pen pen) {
        for (int spray = 0; spray < SKETCH_SPRAYS; spray++) {
            Pen turned = pen.paint(Material.LEAVES, SKETCH_GREEN)
                    .varied(0.45f)
                    .at(0, 0.35f, 0)
                    .turnY(spray * GOLDEN_ANGLE)
                    .turnX(ShapeCurves.mix(-1.3f, 0.6f, (spray + 0.5f) / SKETCH_SPRAYS))
                    .turnZ(pen.range(0, TURN));
            Vector3f up = turned.fromWorld().transformDirection(point(0, 1, 0)).add(0, 0, 0.7f);
            List<Vector3f> corners =
                    List.of(point(-0.3f, 0.1f, 0), point(0.32f, -0.1f, 0.1f), point(0, 0, pen.range(0.55f, 0.75f)));
            turned.draw(mesh -> {
                int first = mesh.vertexCount();
                corners.forEach(corner -> mesh.vertex(corner, up, corner.x, corner.z));
                mesh.triangle(first, first + 1, first + 2);
                mesh.triangle(first, first + 2, first + 1);
            });
        }
    }

    private static void blossom(Pen pen) {
        bush(pen, 0.45f);
    }

    public static void potted(Pen pen, float size) {
        Pen pot = pen.clean().scale(size);
        pot.paint(Material.PLAIN, pen.chance(0.75f) ? Palette.TERRACOTTA : Palette.BLUE)
                .dirty(0.4f)
                .lathe(10, 0.11f, 0, 0.17f, 0.3f, 0.19f, 0.31f, 0.19f, 0.35f, 0.15f, 0.35f, 0, 0.3f);
        pot.at(0, 0.28f, 0)
                .spun()
                .scale(0.55f, pen.range(0.55f, 0.9f), 0.55f)
                .paint(Material.PLAIN)
                .copy(pen.chance(0.25f) ? BLOSSOM : SHRUB);
    }

    public static void planter(Pen pen, Plot plot) {
        Pen wall = pen.paint(Material.PLASTER, Palette.LIME).worn(0.3f).dirty((x, y, z) -> 0.7f - y);
        wall.block(plot.width() - 0.06f, plot.height() - 0.06f, plot.depth() - 0.06f, 0.03f);
        pen.paint(Material.CONCRETE, Palette.WARM)
                .at(0, plot.height() - 0.08f, 0)
                .block(plot.width(), 0.07f, plot.depth(), 0.02f);
        pen.paint(Material.DIRT)
                .darker(0.6f)
                .at(0, plot.height() - 0.05f, 0)
                .block(plot.width() - 0.2f, 0.06f, plot.depth() - 0.2f, 0.02f);
        for (int i = -1; i <= 1; i++) {
            pen.at(i * plot.width() * 0.3f, plot.height() - 0.08f, 0)
                    .spun()
                    .scale(pen.range(0.7f, 1))
                    .paint(Material.PLAIN)
                    .copy(pen.chance(0.3f) ? BLOSSOM : SHRUB);
        }
    }

    /** Bougainvillea that spills over a parapet and down the wall. */
    public static void creeper(Pen pen) {
        for (int clump = 0; clump < 13; clump++) {
            float fall = pen.range(0, 1) * pen.range(0, 1);
            pen.at(pen.range(-1.3f, 1.3f) * (1 - 0.7f * fall), -0.3f - 2.4f * fall, 0.12f)
                    .spun()
                    .scale(pen.range(0.9f, 1.3f) * (1 - 0.4f * fall))
                    .paint(Material.PLAIN)
                    .copy(pen.chance(0.7f) ? BLOSSOM : SHRUB);
        }
    }

    /** A tuft of grass or a leafy weed, green or dead, that stands on the pen. */
    public static void weed(Pen pen) {
        pen.paint(Material.LEAVES, Palette.blend(LIVING_WEED, DEAD_WEED, pen.range(0, 1)))
                .varied(0.3f)
                .scale(pen.range(0.6f, 1.1f), pen.range(0.5f, 1.3f), pen.range(0.6f, 1.1f))
                .copy(pen.chance(0.6f) ? GRASS : WEED);
    }

    private static void grass(Pen pen) {
        for (int blade = 0; blade < pen.grade().choose(26, 3, 2); blade++) {
            float out = pen.range(0, 0.09f);
            Vector3f tip = point(pen.range(-0.04f, 0.04f), pen.range(0.1f, 0.3f), out + pen.range(0, 0.15f));
            blade(pen.turnY(blade * GOLDEN_ANGLE), point(-0.006f, -0.03f, out), point(0.006f, -0.03f, out), tip);
        }
    }

    private static void leafyWeed(Pen pen) {
        for (int stalk = 0; stalk < pen.grade().choose(5, 1, 1); stalk++) {
            Pen stem = pen.turnY(stalk * GOLDEN_ANGLE).turnX(0.15f + 0.13f * stalk);
            float height = 0.34f - 0.03f * stalk;
            blade(stem, point(-0.004f, -0.03f, 0), point(0.004f, -0.03f, 0), point(0, height, 0));
            for (int leaf = 1; leaf <= 6; leaf++) {
                float size = 0.1f - 0.009f * leaf;
                blade(
                        stem.at(0, height * leaf / 6.5f, 0)
                                .turnY(leaf * GOLDEN_ANGLE)
                                .askew(0.5f),
                        point(0, 0, 0),
                        point(0.45f * size, 0.3f * size, 0.45f * size),
                        point(0, 0.3f * size, size));
            }
        }
    }

    /** A triangle that is seen from both sides, and lit from above as the ground is. */
    private static void blade(Pen pen, Vector3fc foot, Vector3fc side, Vector3fc tip) {
        pen.paint(Material.CLOTH)
                .varied(0.35f)
                .swaying((x, y, z) -> 0.01f + 0.1f * y)
                .draw(mesh -> {
                    int first = mesh.vertexCount();
                    List.of(foot, side, tip).forEach(at -> mesh.vertex(at, point(0, 1, 0.5f), at.x(), at.y()));
                    mesh.triangle(first, first + 1, first + 2);
                    mesh.triangle(first, first + 2, first + 1);
                });
    }

    private static void frond(Pen pen, float rise, float length) {
        Pen.Path rib = along -> point(
                0,
                length * along * (sin(rise) - 0.42f * along * (0.35f + cos(rise))),
                0.15f + length * along * (cos(rise) + 0.16f * along * sin(rise)));
        Pen leaf = pen.swaying((x, y, z) -> 0.02f * (y * y + z * z));
        leaf.fine(own -> own.tube(7, along -> 0.022f - 0.018f * along, rib));
        if (pen.grade() == Grade.SKETCH) {
            Vector3f left = new Vector3f(rib.at(0.6f)).add(-0.23f, -0.1f, 0);
            Vector3f right = new Vector3f(rib.at(0.6f)).add(0.23f, 0.1f, 0);
            Pen painted = leaf.paint(Material.LEAVES, SKETCH_GREEN).varied(0.35f);
            painted.leaf(rib.at(0), right, left);
            painted.leaf(left, right, rib.at(1.15f));
            return;
        }
        int pairs = pen.grade() == Grade.FINE ? 40 : 13;
        float breadth = 0.95f / pairs;
        for (int pair = 0; pair < pairs; pair++) {
            float along = 0.12f + 0.86f * pair / pairs;
            float reach = 0.2f + 0.36f * ShapeCurves.hump(0.15f + 0.8f * along);
            for (int side : ShapeCurves.BOTH) {
                Vector3f tip =
                        new Vector3f(rib.at(along + 0.12f)).add(side * reach, reach * pen.range(-0.5f, -0.1f), 0);
                leaf.leaf(rib.at(along), rib.at(along + breadth), tip);
            }
        }
    }

    private static void bush(Pen pen, float flowering) {
        int leaves = (int) pen.grade().choose(300, 30, 4);
        float size = pen.grade().choose(0.055f, 0.16f, 0.36f);
        for (int i = 0; i < leaves; i++) {
            float rise = ShapeCurves.mix(-0.6f, 1.5f, (i + 0.5f) / leaves * pen.range(0.6f, 1));
            float around = i * GOLDEN_ANGLE;
            float depth = pen.range(0.55f, 1);
            float reach = 0.5f * depth * (1 + 0.5f * Noise.at(2 * sin(around), 2 * rise, 2 * cos(around), 5));
            Pen colour = pen.chance(flowering * depth)
                    ? pen.paint(Material.CLOTH, BOUGAINVILLEA)
                    : pen.paint(Material.FOLIAGE, DUSTY);
            colour.darker(depth * pen.range(0.75f, 1))
                    .swaying((x, y, z) -> 0.04f * y)
                    .turnY(around)
                    .at(0, 0.3f + reach * sin(rise), reach * cos(rise))
                    .turnX(-0.6f)
                    .askew(0.9f)
                    .leaf(point(0, -size, 0), point(size * 0.55f, 0, 0), point(0, size, 0), point(-size * 0.55f, 0, 0));
        }
    }
}
