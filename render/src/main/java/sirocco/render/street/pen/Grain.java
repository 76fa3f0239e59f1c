package sirocco.render.street.pen;

import static sirocco.render.street.pen.ShapeCurves.point;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;

/** Which way the grain runs on a flat piece of wood. Its texture has it upright. */
final class Grain {
    /** A piece that is so many times as wide as it is tall has its grain level. */
    private static final float LONG_BOARD = 1.5f;

    private Grain() {}

    /** Turns the texture by a quarter on the front and the back of a wide outline, which was drawn from a vertex on. */
    static void follow(float[] outline, MeshBuilder mesh, int first, Vector3fc front) {
        if (extent(outline, 0) <= LONG_BOARD * extent(outline, 1)) {
            return;
        }
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            Vector3f normal = point(
                    mesh.get(vertex, Mesh.NORMAL),
                    mesh.get(vertex, Mesh.NORMAL + 1),
                    mesh.get(vertex, Mesh.NORMAL + 2));
            if (Math.abs(normal.angleCos(front)) > 0.999f) {
                float u = mesh.get(vertex, Mesh.UV);
                mesh.set(vertex, Mesh.UV, -mesh.get(vertex, Mesh.UV + 1));
                mesh.set(vertex, Mesh.UV + 1, u);
            }
        }
    }

    private static float extent(float[] outline, int axis) {
        float least = Float.POSITIVE_INFINITY;
        float most = Float.NEGATIVE_INFINITY;
        for (int at = axis; at < outline.length; at += 2) {
            least = Math.min(least, outline[at]);
            most = Math.max(most, outline[at]);
        }
        return most - least;
    }
}
