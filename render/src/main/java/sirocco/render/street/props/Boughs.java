package sirocco.render.street.props;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;

/** The trunks and limbs of broad-leaved trees. */
public final class Boughs {
    /** What the texture's coordinates are multiplied by, round and along, to draw a palm's scales out into furrows. */
    private static final float FURROWS_ROUND = 2.8f;

    private static final float FURROWS_ALONG = 0.11f;

    /** The share of its radius by which a bough swells and sinks. */
    private static final float KNOTTING = 0.7f;

    private static final Vector3fc GREYED = new Vector3f(0.9f, 0.95f, 0.95f);

    private Boughs() {}

    public static Pen bark(Pen pen) {
        return pen.paint(Material.BARK, GREYED).worn(0.1f).dirty(0.3f);
    }

    /** A tube that at the fine grade is knotted. */
    public static void grow(Pen pen, int segments, Surfaces.Radius radius, Pen.Path path) {
        boolean fine = pen.grade() == Grade.FINE;
        int count = fine ? 2 * segments : pen.grade().segments(segments, 2);
        int sides = pen.grade().segments(radius.at(0.5f) < 0.12f ? 8 : 12, 3);
        List<Vector3fc> points = IntStream.rangeClosed(0, count)
                .mapToObj(i -> path.at((float) i / count))
                .toList();
        pen.draw(mesh -> {
            int first = mesh.vertexCount();
            Surfaces.sweep(mesh, points, radius, sides);
            for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
                mesh.set(vertex, Mesh.UV, FURROWS_ROUND * mesh.get(vertex, Mesh.UV));
                mesh.set(vertex, Mesh.UV + 1, FURROWS_ALONG * mesh.get(vertex, Mesh.UV + 1));
                int ring = (vertex - first) / (sides + 1);
                if (fine) {
                    knot(mesh, vertex, KNOTTING * radius.at((float) ring / count));
                }
            }
        });
    }

    private static void knot(MeshBuilder mesh, int vertex, float reach) {
        float swelling = reach
                * Noise.at(
                        7 * mesh.get(vertex, Mesh.POSITION),
                        3 * mesh.get(vertex, Mesh.POSITION + 1),
                        7 * mesh.get(vertex, Mesh.POSITION + 2),
                        17);
        for (int axis = 0; axis < 3; axis++) {
            float moved = mesh.get(vertex, Mesh.POSITION + axis) + swelling * mesh.get(vertex, Mesh.NORMAL + axis);
            mesh.set(vertex, Mesh.POSITION + axis, moved);
        }
    }
}
