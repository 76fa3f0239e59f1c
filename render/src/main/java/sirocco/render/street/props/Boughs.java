package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;

/** The roots, trunks and limbs of broad-leaved trees. */
public final class Boughs {

    /** The share of its radius by which a bough swells and sinks. */
    private static final float KNOTTING = 0.7f;

    private static final int ROOTS = 5;

    private Boughs() {}

    public static Pen bark(Pen pen) {
        return pen.paint(Material.FURROWED_BARK).worn(0.1f).dirty(0.3f);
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
            for (int vertex = first; fine && vertex < mesh.vertexCount(); vertex++) {
                int ring = (vertex - first) / (sides + 1);
                knot(mesh, vertex, KNOTTING * radius.at((float) ring / count));
            }
        });
    }

    /** At the fine grade, roots that spread into the ground from a trunk of some radius at the pen. */
    public static void roots(Pen pen, float radius) {
        pen.fine(own -> {
            for (int root = 0; root < ROOTS; root++) {
                float reach = radius * own.range(0.9f, 1.7f);
                float bend = own.range(-0.5f, 0.5f) * reach;
                own.turnY((root + own.range(-0.3f, 0.3f)) * TURN / ROOTS)
                        .tube(
                                4,
                                along -> radius * mix(0.45f, 0.12f, along),
                                along -> point(
                                        bend * along * along,
                                        2 * radius * (1 - along) * (1 - along) - 0.08f,
                                        0.5f * radius + reach * along));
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
