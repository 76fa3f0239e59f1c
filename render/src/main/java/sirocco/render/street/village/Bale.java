package sirocco.render.street.village;

import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.pen.ShapeCurves.squarish;

import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Pen;

/** A pressed bale from close by: slices of straw that bulge between two strings. It lies along the X of its pen. */
record Bale(float length, float height, float depth, int seed) {
    private static final int SIDES = 16;

    /** Where its rings lie, as shares of its length from its middle. The first and the last close its ends. */
    private static final float[] RINGS = {
        -0.5f, -0.5f, -0.46f, -0.33f, -0.25f, -0.17f, 0, 0.17f, 0.25f, 0.33f, 0.46f, 0.5f, 0.5f
    };

    private static final float STRING = 0.25f;
    private static final float SQUARENESS = 0.28f;

    void draw(Pen straw) {
        straw.draw(mesh -> Grid.draw(mesh, RINGS.length, SIDES + 1, (ring, side) -> true, (ring, side) -> {
            float round = (float) side / SIDES;
            boolean hub = ring == 0 || ring == RINGS.length - 1;
            Vector3f at = hub ? point(RINGS[ring] * length, height / 2, 0) : at(RINGS[ring], round);
            float end = Math.signum(RINGS[ring]) * ramp(0.4f, 0.52f, Math.abs(RINGS[ring]));
            Vector3f normal = hub ? point(end, 0, 0) : point(1.6f * end, sin(round * TURN), cos(round * TURN));
            normal.x += 0.9f * Noise.at(at.x * 9, at.y * 9, at.z * 9, seed + 1);
            return mesh.vertex(at, normal, at.y + at.z, at.x + 0.6f * (at.z - at.y) * Math.abs(end));
        }));
        for (float along : new float[] {-STRING, STRING}) {
            straw.paint(Material.BURLAP).darker(0.45f).tube(SIDES, 0.006f, round -> at(along, round));
        }
    }

    private Vector3f at(float along, float round) {
        float up = squarish(sin(round * TURN), SQUARENESS);
        float out = squarish(cos(round * TURN), SQUARENESS);
        float girth = 1.07f
                - 0.1f * ramp(0.08f, 0, Math.abs(Math.abs(along) - STRING))
                - 0.2f * ramp(0.44f, 0.5f, Math.abs(along))
                + 0.16f * Noise.at(along * 6, up * 1.3f, out * 1.3f, seed);
        return point(along * length, height / 2 * (1 + up * girth), depth / 2 * out * (girth - 0.05f));
    }
}
