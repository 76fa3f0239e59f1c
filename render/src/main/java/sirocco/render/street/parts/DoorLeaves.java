package sirocco.render.street.parts;

import static sirocco.render.street.pen.ShapeCurves.BOTH;

import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/** The joinery of doors. The pen stands at the middle of the threshold, in the paint of the wood. */
public final class DoorLeaves {
    private DoorLeaves() {}

    /** The rails, studs and handles of a double door whose boards are already there. */
    public static void leaves(Pen wood, float width, float height) {
        wood.clean().paint(Material.PLAIN, Palette.SOOT).panel(-0.007f, 0, 0.007f, height, 0.006f);
        wood.block(-width / 2, height - 0.04f, 0, width / 2, height + 0.05f, 0.06f, 0.01f);
        boolean studded = wood.chance(0.5f);
        for (int side : BOTH) {
            Pen leaf = wood.at(side * width / 4, 0, 0);
            if (studded) {
                leaf.fine(own -> studs(own, width / 2, height));
            } else {
                leaf.fine(own -> panels(own, width / 2 - 0.015f, height));
            }
            Ironwork.iron(wood)
                    .fine(own -> own.at(side * 0.12f, 1.1f, 0.045f)
                            .tube(
                                    8,
                                    0.008f,
                                    along -> ShapeCurves.point(
                                            0.05f * ShapeCurves.sin(along * ShapeCurves.TURN),
                                            0.05f * ShapeCurves.cos(along * ShapeCurves.TURN),
                                            0)));
        }
    }

    public static void panels(Pen wood, float width, float height) {
        Glazing.frame(wood.scale(1, 1, 0.5f), width, height, 0.085f);
        float[] rails = {0.14f, height * 0.36f, height * 0.48f, height - 0.14f};
        for (int i = 0; i < rails.length - 1; i++) {
            wood.varied(0.2f)
                    .block(
                            0.13f - width / 2,
                            rails[i] + 0.025f,
                            -0.01f,
                            width / 2 - 0.13f,
                            rails[i + 1] - 0.025f,
                            0.022f,
                            0);
        }
    }

    private static void studs(Pen wood, float width, float height) {
        for (float y = 0.25f; y < height; y += (height - 0.45f) / 3) {
            wood.darker(0.85f).batten(0.02f - width / 2, y - 0.05f, width / 2 - 0.02f, y + 0.05f, 0.02f);
            for (float x = 0.07f - width / 2; x < width / 2 - 0.04f; x += 0.14f) {
                Lettering.stroke(Ironwork.iron(wood).at(0, 0, 0.026f), x, y, x, y, 0.022f);
            }
        }
    }
}
