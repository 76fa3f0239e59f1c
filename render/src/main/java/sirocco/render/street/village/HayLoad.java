package sirocco.render.street.village;

import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;

import org.joml.Matrix4fc;
import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/** Loose hay, forked into a mound and roped down. It stands on the pen, and is half so long and half so wide. */
record HayLoad(float half, float height, float side, int seed) {
    /** Powers under 1, which square off its plan and its shoulders. */
    private static final float PLAN = 0.3f;

    private static final float SHOULDERS = 0.3f;
    private static final int WISPS = 1800;

    void draw(Pen pen) {
        pen.paint(Material.STRAW)
                .worn(0)
                .dirty(0.15f)
                .shaded((x, y, z) -> 0.5f + 0.25f * y / height + 0.6f * wads(x, y, z))
                .draw(mesh -> {
                    int first = mesh.vertexCount();
                    Surfaces.patch(
                            mesh, pen.grade().segments(44, 8), pen.grade().segments(14, 3), this::at);
                    spreadStraw(mesh, first, pen.fromWorld());
                });
        pen.paint(Material.BURLAP).darker(0.5f).near(own -> {
            for (float u : new float[] {-0.025f, 0.02f}) {
                for (float across : new float[] {u, 0.5f - u}) {
                    own.tube(14, 0.014f, along -> at(across, along).mul(1, 1.01f, 1.01f));
                }
            }
        });
        pen.fine(own -> {
            for (int wisp = 0; wisp < WISPS; wisp++) {
                Vector3f root = at(own.range(0, 1), own.range(0, 0.9f));
                Vector3f outward = point(root.x / half, 0.6f * root.y / height, root.z / side)
                        .normalize();
                Vector3f along = point(own.range(-0.7f, 0.7f), own.range(-1, 0.2f), own.range(-0.7f, 0.7f))
                        .fma(0.4f, outward)
                        .normalize(own.range(0.15f, 0.4f));
                Foliage.sprig(
                        own.paint(Material.CLOTH, VillagePaints.HAY)
                                .darker(0.8f)
                                .varied(0.6f),
                        root,
                        outward,
                        along,
                        0.011f);
            }
        });
    }

    /** Lays the texture on aslant, since a patch's own coordinates would stretch it at the ends and pinch it on top. */
    private static void spreadStraw(MeshBuilder mesh, int first, Matrix4fc fromWorld) {
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            Vector3f at = fromWorld.transformPosition(point(
                    mesh.get(vertex, Mesh.POSITION),
                    mesh.get(vertex, Mesh.POSITION + 1),
                    mesh.get(vertex, Mesh.POSITION + 2)));
            mesh.set(vertex, Mesh.UV, at.y + 0.4f * (at.x - at.z));
            mesh.set(vertex, Mesh.UV + 1, at.x + at.z);
        }
    }

    /** A point of it, for shares of the way round and of the way up. */
    private Vector3f at(float round, float up) {
        float girth = ShapeCurves.squarish(cos(up * QUARTER), SHOULDERS);
        float x = half * girth * ShapeCurves.squarish(sin(round * TURN), PLAN);
        float z = side * girth * ShapeCurves.squarish(cos(round * TURN), PLAN);
        float y = height * sin(up * QUARTER);
        float swell = 0.97f + 0.24f * wads(x, y, z);
        return point(x * (0.5f + 0.5f * swell), y * (swell + 0.05f), z * swell);
    }

    private float wads(float x, float y, float z) {
        return Noise.fractal(1.5f * x, 2.4f * y, 1.5f * z, 2, seed);
    }
}
