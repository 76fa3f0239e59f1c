package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/** The small things underfoot. */
public final class Litter {
    private static final int[][] PEBBLE = {{0, 1, 5}, {1, 2, 5}, {2, 3, 6}, {3, 4, 6}, {4, 0, 6}, {0, 5, 6}, {2, 6, 5}};

    private static final List<Vector3fc> DEAD_LEAVES =
            List.of(Palette.STRAW, Palette.BROWN, Palette.ADOBE, Palette.OLIVE);

    /** Metres to each side that sweepings lie. Any farther, and some would end up inside the wall that they lie by. */
    private static final float HEAP = 0.11f;

    private Litter() {}

    /** One thing at the pen. Weeds and fallen masonry lie only where they are {@code sheltered}. */
    public static void drop(Pen pen, boolean sheltered) {
        float roll = pen.range(0, 1);
        if (sheltered && roll < 0.1f) {
            Plants.weed(pen);
        } else if (sheltered && roll < 0.19f) {
            Defences.fragment(pen.askew(0.25f), pen.range(0.5f, 1));
        } else if (roll < (sheltered ? 0.34f : 0.12f)) {
            sweepings(pen);
        } else if (roll > 0.982f) {
            paper(pen);
        } else if (roll > 0.97f) {
            pen.paint(Material.PAINTED_METAL, pen.pick(Palette.PACKETS))
                    .dirty(0.4f)
                    .at(0, 0.025f, 0)
                    .turnX(ShapeCurves.QUARTER)
                    .lathe(7, 0, 0, 0.03f, 0, 0.03f, 0.11f, 0, 0.11f);
        } else {
            stone(pen);
        }
    }

    /** What has fallen from a wall or been swept against it. */
    public static void debris(Pen pen) {
        float roll = pen.range(0, 1);
        if (roll < 0.14f) {
            Defences.fragment(pen.askew(0.25f), pen.range(0.5f, 1));
        } else if (roll < 0.4f) {
            sweepings(pen);
        } else if (roll < 0.425f) {
            paper(pen.scale(0.6f));
        } else {
            for (int chip = pen.count(1, 3); chip > 0; chip--) {
                stone(pen.at(pen.range(-0.1f, 0.1f), 0, pen.range(-0.1f, 0.1f)).spun());
            }
        }
    }

    private static void stone(Pen pen) {
        float size = 0.018f + 0.07f * pen.range(0, 1) * pen.range(0, 1) * pen.range(0.4f, 1);
        pebble(pen.paint(Material.CONCRETE, Palette.WARM).darker(pen.range(0.35f, 0.95f)), size);
    }

    /** What falls from a stall: fruit, a leaf or wrapping. */
    public static void spilt(Pen pen) {
        float roll = pen.range(0, 1);
        if (roll < 0.3f) {
            pen.paint(Material.PLASTER, Palette.blend(pen.pick(Wares.FRUIT), Palette.BROWN, 0.55f))
                    .dirty(0.5f)
                    .at(0, 0.03f, 0)
                    .lump(0.075f, 0.055f, 0.07f, 0.2f);
        } else if (roll < 0.75f) {
            pen.paint(Material.FOLIAGE)
                    .varied(0.5f)
                    .leaf(
                            point(0, 0.012f, 0),
                            point(0.04f, 0.03f, -0.06f),
                            point(0, 0.012f, -0.14f),
                            point(-0.04f, 0.02f, -0.06f));
        } else {
            paper(pen);
        }
    }

    /** A chip of stone, half sunk: a ring of five corners under a ridge of two. */
    public static void pebble(Pen pen, float size) {
        pen.draw(mesh -> {
            int first = mesh.vertexCount();
            for (int corner = 0; corner < 5; corner++) {
                float angle = corner * ShapeCurves.TURN / 5;
                Vector3f out = point(ShapeCurves.sin(angle), 0, ShapeCurves.cos(angle));
                Vector3f rim =
                        new Vector3f(out).mul(size * pen.range(0.7f, 1.3f)).sub(0, 0.006f, 0);
                mesh.vertex(rim, out, rim.x, rim.z);
            }
            for (int side : ShapeCurves.BOTH) {
                Vector3f ridge = point(-side * size * 0.45f, size * pen.range(0.3f, 0.8f), 0);
                mesh.vertex(ridge, point(0, 1, 0), ridge.x, 0);
            }
            for (int[] face : PEBBLE) {
                mesh.triangle(first + face[0], first + face[1], first + face[2]);
            }
        });
    }

    /** Dead leaves, straws and cigarette ends, which the wind leaves in a gutter. */
    private static void sweepings(Pen pen) {
        for (int scrap = pen.count(4, 9); scrap > 0; scrap--) {
            boolean leaf = pen.chance(0.6f);
            float length = pen.range(0.04f, 0.11f);
            float breadth = leaf ? 0.25f * length : 0.005f;
            pen.paint(Material.PLASTER, pen.pick(leaf ? DEAD_LEAVES : List.of(Palette.LINEN, Palette.LIME)))
                    .varied(0.4f)
                    .at(pen.range(-HEAP, HEAP), 0.012f, pen.range(-HEAP, HEAP))
                    .spun()
                    .turnX(pen.range(0, 0.3f))
                    .face(
                            point(0, 0, 0),
                            point(breadth, 0, -length / 2),
                            point(0, 0, -length),
                            point(-breadth, 0, -length / 2));
        }
    }

    private static void paper(Pen pen) {
        int seed = pen.seed();
        float size = pen.range(0.1f, 0.26f);
        pen.paint(Material.PLASTER, pen.pick(List.of(Palette.CEMENT, Palette.LINEN, Palette.STRAW)))
                .dirty(0.6f)
                .cloth(
                        3,
                        3,
                        (u, v) -> point(
                                u * size,
                                0.024f + 0.06f * Noise.at(u * 4.3f, v * 4.3f, 0.5f, seed),
                                -v * size * 0.72f));
    }
}
