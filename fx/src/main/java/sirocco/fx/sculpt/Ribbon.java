package sirocco.fx.sculpt;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Surfaces;

/** A line that lies on a solid, along which a strap, a seam or a cable is drawn. */
public final class Ribbon {
    private static final int SETTLING_PASSES = 3;

    /** The span over which the solid's slope is taken. */
    private static final float SLOPE_SPAN = 2;

    private final List<Vector3f> points = new ArrayList<>();
    private final List<Vector3f> normals = new ArrayList<>();

    /** Lays a line through some places near the solid on to its surface, with a point about every {@code pitch}. */
    public Ribbon(DistanceFunction solid, float pitch, List<? extends Vector3fc> route) {
        for (int leg = 1; leg < route.size(); leg++) {
            Vector3fc from = route.get(leg - 1);
            int count = Math.max(1, Math.round(from.distance(route.get(leg)) / pitch));
            for (int i = leg == 1 ? 0 : 1; i <= count; i++) {
                Vector3f point = from.lerp(route.get(leg), (float) i / count, new Vector3f());
                Vector3f normal = new Vector3f();
                for (int pass = 0; pass < SETTLING_PASSES; pass++) {
                    normal = solid.normal(point, SLOPE_SPAN);
                    point.fma(-solid.at(point), normal);
                }
                points.add(point);
                normals.add(normal);
            }
        }
    }

    /**
     * Draws a flat strap whose top stands off the solid by its thickness.
     *
     * @param edged whether it has walls down to the solid
     * @param tacks at every so many points it is stitched down, as webbing is; or zero
     */
    public void draw(MeshBuilder mesh, float width, float thickness, boolean edged, int tacks) {
        int first = mesh.vertexCount();
        int across = edged ? 4 : 2;
        float along = 0;
        for (int i = 0; i < points.size(); i++) {
            Vector3f before = points.get(Math.max(0, i - 1));
            Vector3f normal = normals.get(i);
            Vector3f side = new Vector3f(points.get(Math.min(points.size() - 1, i + 1)))
                    .sub(before)
                    .cross(normal);
            side.div(Math.max(side.length(), 1e-6f));
            along += before.distance(points.get(i));
            boolean tacked = tacks > 0 && i % tacks == 0;
            for (int corner = 0; corner < across; corner++) {
                float sign = 2 * corner < across ? -1 : 1;
                boolean foot = edged && (corner == 0 || corner == 3);
                Vector3f point = new Vector3f(points.get(i))
                        .fma(sign * (width / 2 + (foot ? 0.8f : 0)), side)
                        .fma(foot ? -3 : tacked ? 0.55f * thickness : thickness, normal);
                Vector3f facing = new Vector3f(normal).fma(sign * (foot ? 3 : 0.2f), side);
                int vertex = mesh.vertex(point, facing, sign * width / 2, along);
                Vertices.tint(mesh, vertex, foot ? 0.4f : tacked ? 0.6f : 1);
            }
        }
        for (int row = first; row + across < mesh.vertexCount(); row += across) {
            for (int corner = row; corner < row + across - 1; corner++) {
                mesh.quad(corner, corner + 1, corner + across + 1, corner + across);
            }
        }
    }

    /** Draws a round cord that rests on the solid. */
    public void cord(MeshBuilder mesh, float radius, int sides) {
        List<Vector3f> path = IntStream.range(0, points.size())
                .mapToObj(i -> new Vector3f(points.get(i)).fma(radius, normals.get(i)))
                .toList();
        Surfaces.sweep(mesh, path, radius, sides);
    }
}
