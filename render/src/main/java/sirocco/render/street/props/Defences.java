package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.pen.ShapeCurves.sin;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.render.street.parts.Textiles;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.Plot;

/** What the fighting has brought to the town: sandbags, barriers and rubble. */
public final class Defences {
    public static final InstancedModel SANDBAG = new InstancedModel("sandbag", 13, Defences::sandbag);

    private static final float BAG_LENGTH = 0.56f;
    private static final float BAG_HEIGHT = 0.175f;
    private static final float BAG_WIDTH = 0.33f;

    /** Both multiply the colour of burlap. */
    private static final Vector3fc UNDYED = new Vector3f(0.96f, 0.98f, 1);

    private static final Vector3fc FADED_GREEN = new Vector3f(0.62f, 0.76f, 0.8f);

    /** How many times as long as a sett a bag is, and what multiplies setts into the colour of burlap. */
    private static final float BAG_OVER_SETT = 2.4f;

    private static final Vector3fc BURLAP_OVER_SETTS = new Vector3f(1, 0.88f, 0.68f);

    private Defences() {}

    /** Two bags thick, laid like bricks. */
    public static void sandbags(Pen pen, Plot plot) {
        int courses = Math.round(plot.height() / (BAG_HEIGHT * 0.85f));
        int bags = Math.round(plot.width() / (BAG_LENGTH * 0.92f));
        float pitch = plot.width() / bags;
        core(pen, plot);
        for (int course = 0; course < courses; course++) {
            float y = course * (plot.height() - 0.02f) / courses - 0.01f;
            boolean staggered = course % 2 == 1;
            for (int bag = 0; bag < bags - (staggered ? 1 : 0); bag++) {
                for (int side : BOTH) {
                    float x = (bag + (staggered ? 1 : 0.5f)) * pitch - plot.width() / 2;
                    lay(pen.at(x, y, side * (0.16f - 0.007f * course) + pen.range(-0.015f, 0.015f)));
                }
            }
            for (int end : BOTH) {
                if (staggered) {
                    lay(pen.at(end * (plot.width() / 2 - 0.15f), y, 0).turnY(ShapeCurves.QUARTER));
                }
            }
        }
    }

    /** What fills the wall. A sketch has no bags, so there it is faced with setts that are stretched to a bag's size. */
    private static void core(Pen pen, Plot plot) {
        if (pen.grade() != Grade.SKETCH) {
            pen.paint(Material.BURLAP)
                    .darker(0.4f)
                    .block(plot.width() - 0.12f, plot.height() - 0.12f, plot.depth() - 0.14f, 0);
            return;
        }
        float side = plot.depth() / 2 - 0.03f;
        float top = plot.height();
        pen.paint(Material.COBBLES, BURLAP_OVER_SETTS)
                .scale(BAG_OVER_SETT, 1, BAG_OVER_SETT)
                .block((plot.width() - 0.06f) / BAG_OVER_SETT, top - 0.12f, 2 * side / BAG_OVER_SETT, 0);
        int bags = Math.max(1, Math.round(plot.width() / BAG_LENGTH));
        for (int bag = 0; bag < bags; bag++) {
            pen.paint(Material.BURLAP)
                    .darker(bag % 2 == 0 ? 0.85f : 0.68f)
                    .at(plot.width() * ((bag + 0.5f) / bags - 0.5f), top - 0.13f, 0)
                    .scale(0.7f * plot.width() / bags, 1, 1.4f * side)
                    .turnY(ShapeCurves.QUARTER / 2)
                    .draw(mesh -> Surfaces.lathe(mesh, 4, 1, 0, 0.7f, 0.13f, 0, 0.14f));
        }
    }

    /** One bag, sewn flat at one end and tied at the other. It droops over the bags below. */
    private static void sandbag(Pen pen) {
        Pen burlap = pen.paint(Material.BURLAP)
                .dirty((x, y, z) -> 0.55f - 2.8f * y)
                .shaded((x, y, z) -> 0.85f + 1.1f * y + 0.5f * Noise.at(9 * x, 9 * y, 9 * z, 14));
        if (pen.grade() == Grade.COARSE) {
            Textiles.cushion(burlap, BAG_LENGTH, BAG_HEIGHT, BAG_WIDTH);
        }
        burlap.fine(own -> {
            own.sheet(13, 12, Defences::onBag);
            own.at(BAG_LENGTH / 2 - 0.02f, 0.3f * BAG_HEIGHT, 0)
                    .turnZ(-2.1f)
                    .scale(0.45f, 1, 1)
                    .lathe(6, 0.05f, 0, 0.022f, 0.025f, 0.05f, 0.06f, 0, 0.05f);
        });
    }

    private static Vector3f onBag(float along, float around) {
        float x = -0.5f * cos(along * PI) + along - 0.5f;
        float up = -cos(around * TURN);
        float out = sin(around * TURN);
        float full = (float) Math.sqrt(Math.max(0, 1 - x * x * x * x));
        float gathered = ramp(0.45f, 1, x);
        float creases = 1 + 0.5f * Noise.at(5.5f * x + 1.5f * out, 0.8f * up, 0.7f * out, 13);
        float pleats = 1 + 0.25f * gathered * sin(5 * around * TURN);
        float seam = 1 - 0.5f * out * out * out * out;
        float breadth = x < 0 ? 1 + 0.08f * x * x * x * x : (float) Math.sqrt(full) * (1 - 0.15f * gathered);
        float droop = 0.035f * x * x + 0.022f * out * out;
        return point(
                x * BAG_LENGTH / 2 * (1 + 0.1f * (1 - gathered) * out * out),
                BAG_HEIGHT / 2 * (1.2f + up * (1.7f - 0.75f * up * up) * seam * full * pleats * creases) - droop,
                BAG_WIDTH / 2 * out * (1.25f - 0.17f * out * out) * breadth * pleats * (0.75f + 0.25f * creases));
    }

    public static void barrier(Pen pen, Plot plot) {
        int seed = pen.seed();
        float half = plot.width() / 2;
        float top = plot.height();
        Pen concrete = pen.paint(Material.CONCRETE)
                .worn(0.15f)
                .dirty((x, y, z) -> 0.8f - 0.4f * y + 0.4f * Noise.at(x * 2, seed))
                .darker(0.85f);
        concrete.turnY(ShapeCurves.QUARTER)
                .extrude(
                        plot.width(),
                        0.025f,
                        -0.31f,
                        -0.05f,
                        0.31f,
                        -0.05f,
                        0.31f,
                        0.1f,
                        0.155f,
                        0.33f,
                        0.11f,
                        top - 0.03f,
                        0.085f,
                        top,
                        -0.085f,
                        top,
                        -0.11f,
                        top - 0.03f,
                        -0.155f,
                        0.33f,
                        -0.31f,
                        0.1f);
        for (int side : BOTH) {
            Pen face = pen.turnY(side < 0 ? ShapeCurves.PI : 0)
                    .at(0, 0.33f, 0.158f)
                    .turnX(-0.0702f);
            face.near(own -> {
                for (int stripe = 0; stripe < 7; stripe++) {
                    float x = 0.1f - half + stripe * 0.29f;
                    own.paint(
                                    Material.PLASTER,
                                    Palette.blend(stripe % 2 == 0 ? Palette.RED : Palette.LIME, Palette.CEMENT, 0.3f))
                            .worn(0)
                            .dirty(0.7f)
                            .face(
                                    point(x, 0.28f, 0),
                                    point(x + 0.29f, 0.28f, 0),
                                    point(x + 0.46f, 0.56f, 0),
                                    point(x + 0.17f, 0.56f, 0));
                }
            });
            pen.paint(Material.RUSTED_METAL)
                    .fine(own -> own.tube(
                            6,
                            0.01f,
                            along -> point(
                                    side * 0.7f + 0.12f * (along - 0.5f),
                                    top - 0.01f + 0.08f * ShapeCurves.hump(along),
                                    0)));
        }
    }

    /** A mound of dust, strewn with the bricks, plaster and timbers of a fallen wall. */
    public static void rubble(Pen pen, Plot plot) {
        int seed = pen.seed();
        float x = plot.width() / 2;
        float z = plot.depth() / 2;
        SpatialField height = (px, py, pz) -> {
            float inside =
                    Math.min(x - Math.abs(px), z - Math.abs(pz)) + 0.35f * Noise.at(px * 1.3f, 0.5f, pz * 1.3f, seed);
            return (plot.height() + 0.02f) * ShapeCurves.ramp(-0.15f, 0.95f, inside)
                    - 0.04f
                    + 0.07f * Noise.at(px * 4, 0.5f, pz * 4, seed);
        };
        pen.paint(Material.DIRT).darker(0.8f).dirty(0.4f).sheet(20, 18, (u, v) -> {
            Vector3f at = point((2 * u - 1) * (x + 0.2f), 0, (1 - 2 * v) * (z + 0.2f));
            return at.add(0, height.at(at.x, 0, at.z), 0);
        });
        pen.apart(own -> {
            for (int piece = (int) own.grade().choose(200, 24, 3); piece > 0; piece--) {
                float px = own.range(-0.6f, 0.6f) * x + own.range(-0.6f, 0.6f) * x;
                float pz = own.range(-0.6f, 0.6f) * z + own.range(-0.6f, 0.6f) * z;
                fragment(
                        own.at(px, Math.max(0, height.at(px, 0, pz)), pz).spun().askew(0.45f), own.range(0.4f, 1.3f));
            }
        });
        pen.near(own -> {
            own.paint(Material.PLANKS)
                    .at(0, plot.height() - 0.05f, 0)
                    .spun()
                    .turnZ(0.2f)
                    .block(1.7f, 0.08f, 0.1f, 0.01f);
            own.paint(Material.RUSTED_METAL)
                    .spun()
                    .tube(6, 0.008f, along -> point(0.3f + 0.5f * along * along, 0.2f + 0.55f * along, 0));
        });
    }

    /** A brick, a slab of plaster or a stone that lies on the pen. */
    public static void fragment(Pen pen, float size) {
        float kind = pen.range(0, 1);
        Pen dusty = pen.clean().dirty(0.5f).at(0, -0.025f * size, 0);
        if (kind < 0.4f) {
            dusty.paint(Material.PLASTER, Palette.blend(Palette.TERRACOTTA, Palette.ADOBE, pen.range(0.3f, 1)))
                    .varied(0.3f)
                    .block(pen.range(0.1f, 0.23f) * size, 0.07f * size, 0.11f * size, 0);
        } else if (kind < 0.62f) {
            float w = pen.range(0.07f, 0.17f) * size;
            dusty.paint(Material.PLASTER, Palette.SANDSTONE)
                    .varied(0.45f)
                    .at(0, 0.03f, 0)
                    .turnX(ShapeCurves.QUARTER)
                    .extrude(0.05f * size, 0, -w, -w * 0.6f, w * 0.8f, -w * 0.8f, w, w * 0.3f, -w * 0.2f, w);
        } else {
            dusty.paint(Material.CONCRETE, Palette.WARM)
                    .varied(0.4f)
                    .scale(1, 1, 0.75f)
                    .lathe(4, 0.1f * size, 0, 0.075f * size, 0.07f * size, 0, 0.085f * size);
        }
    }

    private static void lay(Pen pen) {
        pen.at(pen.range(-0.04f, 0.04f), pen.range(-0.015f, 0.015f), 0)
                .turnY(pen.count(0, 1) * ShapeCurves.PI + pen.range(-0.1f, 0.1f))
                .askew(0.06f)
                .scale(pen.range(0.92f, 1.1f), pen.range(0.95f, 1.25f), pen.range(0.95f, 1.15f))
                .paint(Material.PLAIN, pen.chance(0.2f) ? FADED_GREEN : UNDYED)
                .varied(0.35f)
                .copy(SANDBAG);
    }
}
