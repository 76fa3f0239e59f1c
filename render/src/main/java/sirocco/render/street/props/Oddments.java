package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/** Things left at the foot of a wall, all too low or too flat to pass for cover. The pen stands against the wall. */
public final class Oddments {
    private Oddments() {}

    public static void any(Pen pen) {
        switch (pen.count(0, 7)) {
            case 0 -> planks(pen);
            case 1 -> pallet(pen);
            case 2 -> gasBottle(pen.at(0, 0, 0.17f));
            case 3 -> rubbish(pen);
            case 4 -> bucket(pen.at(0, 0, 0.2f));
            case 5 -> Clutter.tyre(pen.at(0, 0.31f, 0.17f).turnX(1.3f), 0.31f, 0.18f);
            default -> cartons(pen);
        }
    }

    /** An empty fruit crate of slats. */
    public static void fruitCrate(Pen pen) {
        Pen wood = pen.clean()
                .paint(Material.PAINTED_WOOD, Palette.STRAW)
                .varied(0.35f)
                .worn(0.3f)
                .dirty(0.55f);
        wood.darker(0.3f).block(0.48f, 0.2f, 0.32f, 0);
        for (int side : BOTH) {
            wood.box(side * 0.26f, 0, -0.17f, side * 0.24f, 0.26f, 0.17f);
            for (float y = 0.01f; y < 0.25f; y += 0.135f) {
                wood.box(-0.26f, y, side * 0.18f, 0.26f, y + 0.1f, side * 0.168f);
            }
        }
    }

    /** Coils of straw, with a handle on each side. */
    public static void basket(Pen pen) {
        Pen straw = pen.clean().paint(Material.STRAW).dirty(0.3f);
        straw.darker(0.7f).lathe(12, 0.15f, 0, 0.22f, 0.16f, 0.24f, 0.3f, 0.21f, 0.3f, 0, 0.12f);
        straw.fine(own -> {
            for (float y = 0.02f; y < 0.31f; y += 0.04f) {
                float radius = 0.15f + 0.09f * ShapeCurves.sin(y * 5);
                own.varied(0.3f).lathe(12, radius - 0.005f, y - 0.02f, radius + 0.014f, y, radius - 0.005f, y + 0.02f);
            }
            for (int side : BOTH) {
                own.tube(
                        5,
                        0.01f,
                        along -> point(side * 0.235f, 0.3f + 0.07f * ShapeCurves.hump(along), 0.14f * along - 0.07f));
            }
        });
    }

    public static void rubbish(Pen pen) {
        for (int bag = pen.count(2, 3); bag > 0; bag--) {
            int seed = pen.seed();
            float size = pen.range(0.17f, 0.24f);
            pen.clean()
                    .paint(Material.POLYMER, Palette.IRON)
                    .dirty(0.4f)
                    .at(0.33f * (bag - 2), -0.02f, pen.range(0.18f, 0.26f))
                    .askew(0.25f)
                    .sheet(14, 9, (u, v) -> {
                        float x = ShapeCurves.sin(u * ShapeCurves.TURN);
                        float z = ShapeCurves.cos(u * ShapeCurves.TURN);
                        float girth = v > 0.95f ? 0.22f : v > 0.8f ? 0.06f : 0.75f + 0.35f * ShapeCurves.hump(v * 1.6f);
                        float radius = size * girth * (1 + 0.6f * Noise.at(x * 2.6f, v * 2.5f, z * 2.6f, seed));
                        return point(x * radius, size * 1.8f * ShapeCurves.sin(v * 1.4f), z * radius);
                    });
        }
    }

    private static void planks(Pen pen) {
        for (int plank = pen.count(2, 4); plank > 0; plank--) {
            pen.paint(Material.PLANKS)
                    .varied(0.4f)
                    .at(pen.range(-0.3f, 0.3f), 0, 0.26f + 0.02f * plank)
                    .turnX(-0.15f)
                    .turnZ(pen.range(-0.1f, 0.1f))
                    .block(0.14f, pen.range(1.4f, 1.8f), 0.025f, 0);
        }
    }

    private static void pallet(Pen pen) {
        Pen wood = pen.paint(Material.PLANKS).at(0, 0, 0.2f).turnX(-0.17f);
        for (int i = -1; i <= 1; i++) {
            wood.darker(0.7f).at(i * 0.36f, 0, 0.03f).block(0.07f, 1.1f, 0.08f, 0);
        }
        for (float y = 0.02f; y < 1.05f; y += 0.195f) {
            wood.varied(0.3f).box(-0.4f, y, 0.07f, 0.4f, y + 0.11f, 0.09f);
        }
    }

    private static void gasBottle(Pen pen) {
        pen.paint(Material.PAINTED_METAL, pen.pick(List.of(Palette.BLUE, Palette.RED, Palette.TEAL)))
                .worn(0.2f)
                .dirty(0.3f)
                .lathe(12, 0.12f, 0, 0.15f, 0.08f, 0.15f, 0.36f, 0.125f, 0.43f, 0.07f, 0.47f, 0.075f, 0.57f, 0, 0.5f);
    }

    private static void bucket(Pen pen) {
        pen.paint(Material.BARE_METAL).dirty(0.6f).lathe(12, 0.11f, 0, 0.15f, 0.29f, 0.14f, 0.29f, 0, 0.05f);
        Pen broom = pen.at(0.3f, 0, 0.05f).turnX(-0.16f).turnZ(0.06f);
        broom.paint(Material.PLANKS).rod(0, 0.3f, 0, 0, 1.4f, 0, 0.014f);
        broom.paint(Material.BURLAP).scale(1, 1, 0.35f).lathe(8, 0.15f, 0, 0.09f, 0.24f, 0.02f, 0.36f);
    }

    private static void cartons(Pen pen) {
        Pen card = pen.paint(Material.PLASTER, Palette.STRAW).dirty(0.4f);
        for (int side : BOTH) {
            Pen at = card.varied(0.3f).at(side * 0.26f, -0.01f, 0.21f).turnY(pen.range(-0.3f, 0.3f));
            float height = pen.range(0.22f, 0.36f);
            if (pen.chance(0.4f)) {
                fruitCrate(at);
                continue;
            }
            at.block(0.42f, height, 0.32f, 0.008f);
            float lift = pen.range(0.02f, 0.12f);
            at.leaf(
                    point(-0.21f, height, 0.16f),
                    point(0.21f, height, 0.16f),
                    point(0.2f, height + lift, 0.01f),
                    point(-0.2f, height + lift, 0.01f));
        }
    }
}
