package sirocco.render.street;

import static sirocco.render.street.Curves.point;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;

/** The small things underfoot. */
final class Litter {
    private Litter() {}

    /** One thing at the pen. Weeds and fallen masonry lie only where they are {@code sheltered}. */
    static void drop(Pen pen, boolean sheltered) {
        float roll = pen.range(0, 1);
        if (sheltered && roll < 0.1f) {
            Plants.weed(pen);
        } else if (sheltered && roll < 0.2f) {
            Defences.fragment(pen.askew(0.25f), pen.range(0.5f, 1));
        } else if (roll > 0.97f) {
            paper(pen);
        } else if (roll > 0.96f) {
            pen.paint(Material.PAINTED_METAL, pen.pick(Palette.PACKETS))
                    .dirty(0.4f)
                    .at(0, 0.025f, 0)
                    .turnX(Curves.QUARTER)
                    .lathe(7, 0, 0, 0.03f, 0, 0.03f, 0.11f, 0, 0.11f);
        } else {
            float size = 0.025f + 0.09f * pen.range(0, 1) * pen.range(0, 1);
            pen.paint(Material.PLASTER, Palette.blend(Palette.SANDSTONE, Palette.CEMENT, pen.range(0, 1)))
                    .varied(0.45f)
                    .at(0, size * 0.12f, 0)
                    .lump(size * 1.3f, size * 0.7f, size, 0.4f);
        }
    }

    private static void paper(Pen pen) {
        int seed = pen.seed();
        float size = pen.range(0.14f, 0.3f);
        pen.paint(Material.PLASTER, pen.pick(List.of(Palette.LIME, Palette.LINEN, Palette.STRAW)))
                .dirty(0.4f)
                .cloth(
                        3,
                        3,
                        (u, v) -> point(
                                u * size,
                                0.022f + 0.05f * Noise.at(u * 2.3f, v * 2.3f, 0.5f, seed),
                                -v * size * 0.72f));
    }
}
