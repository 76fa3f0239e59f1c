package sirocco.fx.sculpt;

import org.joml.Vector3f;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Surfaces;
import sirocco.fx.motion.Ease;

/** A closed, smooth form through rounded sections stacked along Y: a grip, a stock, a pouch. */
public final class Loft {
    private Loft() {}

    /**
     * @param sections from the lowest up, each its height, its least and greatest Z, and its width
     * @param squareness 2 for ovals, and more for boxes with round corners
     */
    public static void draw(MeshBuilder mesh, int sides, float squareness, float[][] sections) {
        int last = sections.length - 1;
        Surfaces.patch(mesh, sides, last, (u, v) -> point(sections[Math.round(v * last)], u, squareness));
        cap(mesh, sides, squareness, sections[0], -1);
        cap(mesh, sides, squareness, sections[last], 1);
    }

    private static void cap(MeshBuilder mesh, int sides, float squareness, float[] section, int facing) {
        Vector3f[] corners = new Vector3f[sides];
        for (int side = 0; side < sides; side++) {
            corners[side] = point(section, (float) facing * side / sides, squareness);
        }
        Surfaces.polygon(mesh, corners);
    }

    private static Vector3f point(float[] section, float round, float squareness) {
        float angle = (round + 0.25f) * Ease.TURN;
        float x = Ease.sin(angle);
        float z = Ease.cos(angle);
        float depth = (section[2] - section[1]) / 2;
        return new Vector3f(
                square(x, squareness) * section[3] / 2, section[0], section[1] + depth * (1 + square(z, squareness)));
    }

    private static float square(float value, float squareness) {
        return Math.abs(value) < 1e-4f
                ? 0
                : Math.signum(value) * (float) StrictMath.pow(Math.abs(value), 2 / squareness);
    }
}
