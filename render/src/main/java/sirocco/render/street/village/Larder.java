package sirocco.render.street.village;

import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;

/** Food, drink and crockery. Each thing stands on the pen. */
final class Larder {
    private static final Vector3fc RIND = new Vector3f(0.55f, 0.36f, 0.11f);
    private static final Vector3fc CRUST = new Vector3f(0.36f, 0.19f, 0.07f);
    private static final List<Vector3fc> PRESERVES =
            List.of(Palette.RED, Palette.SAFFRON, Palette.OLIVE, VillagePaints.WINE);

    private Larder() {}

    /** A shelf's worth, centred on the pen, in runs of one kind. */
    static void row(Pen pen, float length) {
        int kind = pen.count(0, 4);
        for (float x = 0.08f - length / 2; x < length / 2 - 0.07f; ) {
            Pen spot = pen.clean().at(x, 0, 0);
            switch (kind) {
                case 0, 1 -> bottle(spot);
                case 2 -> cheeses(spot);
                case 3 -> jar(spot);
                default -> loaf(spot);
            }
            x += (kind < 2 ? 0.1f : 0.19f) * pen.grade().choose(1, 1.6f, 3);
            if (pen.chance(0.18f)) {
                kind = pen.count(0, 4);
                x += 0.12f;
            }
        }
    }

    static void bottle(Pen pen) {
        pen.clean()
                .paint(Material.POLYMER, pen.chance(0.7f) ? VillagePaints.BOTTLE : VillagePaints.WINE)
                .lathe(7, 0.037f, 0, 0.037f, 0.18f, 0.013f, 0.24f, 0.013f, 0.31f, 0, 0.31f);
        pen.clean().paint(Material.PLAIN, Palette.LIME).fine(own -> own.lathe(7, 0.039f, 0.05f, 0.039f, 0.13f));
    }

    static void loaf(Pen pen) {
        pen.clean().paint(Material.STUCCO, CRUST).varied(0.3f).at(0, 0.045f, 0).lump(0.19f, 0.11f, 0.14f, 0.1f);
    }

    static void jug(Pen pen) {
        Pen glaze = pen.clean().paint(Material.PLAIN, pen.chance(0.5f) ? VillagePaints.CLAY : Palette.LIME);
        glaze.lathe(10, 0.05f, 0, 0.085f, 0.09f, 0.045f, 0.19f, 0.058f, 0.23f, 0, 0.2f);
        glaze.fine(own -> own.tube(6, 0.009f, along -> point(0.055f + 0.065f * hump(along), 0.09f + 0.12f * along, 0)));
    }

    /** A white plate with a painted rim. */
    static void plate(Pen pen, float radius) {
        pen.clean().paint(Material.PLAIN, Palette.LIME).lathe(14, 0.7f * radius, 0.01f, 0, 0.006f);
        pen.clean()
                .paint(Material.PLAIN, pen.chance(0.5f) ? Palette.BLUE : Palette.SAFFRON)
                .lathe(14, 0.6f * radius, 0, radius, 0.022f, 0.7f * radius, 0.01f);
    }

    private static void cheeses(Pen pen) {
        for (int cheese = pen.count(1, 3) - 1; cheese >= 0; cheese--) {
            pen.paint(Material.PLAIN, RIND)
                    .varied(0.35f)
                    .at(0, 0.07f * cheese, 0)
                    .lathe(10, 0.07f, 0, 0.082f, 0.035f, 0.07f, 0.07f, 0, 0.07f);
        }
    }

    private static void jar(Pen pen) {
        pen.paint(Material.POLYMER, pen.pick(PRESERVES)).lathe(8, 0.055f, 0, 0.055f, 0.13f, 0.042f, 0.15f);
        pen.paint(Material.CLOTH, Palette.LINEN).lathe(8, 0.052f, 0.135f, 0.045f, 0.17f, 0, 0.175f);
    }
}
