package sirocco.render.street.harbour.steel;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Pen;

/** The birds that sit about on ridges, lamps and jibs. */
public final class Gulls {
    private static final Vector3fc FEATHERS = new Vector3f(0.78f, 0.78f, 0.76f);

    private Gulls() {}

    /** A few, or none, along X about the pen. They all face the same wind. */
    public static void along(Pen perch, float length) {
        float wind = perch.range(0, TURN);
        for (int gull = perch.count(-1, 3); gull > 0; gull--) {
            perch.at(perch.range(-0.5f, 0.5f) * length, 0, 0)
                    .turnY(wind + perch.range(-0.4f, 0.4f))
                    .apart(Gulls::one);
        }
    }

    /** It stands on the pen and looks along +Z. */
    static void one(Pen pen) {
        Pen white = pen.clean().paint(Material.PLAIN, FEATHERS).swaying((x, y, z) -> 0.06f * y);
        Pen yellow = white.paint(Material.PLAIN, HarbourPaints.YELLOW);
        Pen body = white.at(0, 0.2f, 0).turnX(QUARTER - 0.3f);
        body.lathe(8, 0, -0.26f, 0.05f, -0.12f, 0.085f, 0.03f, 0.06f, 0.14f, 0, 0.18f);
        body.paint(Material.PLAIN, HarbourPaints.ZINC)
                .at(0, 0, -0.03f)
                .lathe(8, 0, -0.33f, 0.075f, -0.1f, 0.085f, 0.02f, 0, 0.12f);
        white.at(0, 0.22f, 0.11f).lathe(8, 0.05f, 0, 0.038f, 0.09f, 0.042f, 0.13f, 0, 0.17f);
        yellow.at(0, 0.345f, 0.14f).turnX(QUARTER + 0.15f).lathe(5, 0.014f, 0, 0, 0.075f);
        for (int side : BOTH) {
            yellow.rod(side * 0.03f, 0, 0, side * 0.03f, 0.15f, 0, 0.006f);
        }
    }
}
