package sirocco.fx.hand;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.sculpt.DistanceFunction;

/** Rows of stitches, in millimetres. Each is one quad, shaded as a round thread. */
final class Stitching {
    static final float PITCH = 3.1f;

    private static final float HALF_WIDTH = 0.36f;

    /** The share of the pitch that the thread spends under the cloth. */
    private static final float GAP = 0.3f;

    private static final float SAMPLE_SPACING = 0.6f;

    private record Sample(Vector3f point, Vector3f normal) {}

    private Stitching() {}

    /** One stitch, from one hole of the needle to the next. */
    static void stitch(MeshBuilder mesh, Vector3fc from, Vector3fc to, Vector3fc normal) {
        Vector3f side = new Vector3f(to).sub(from).cross(normal);
        if (side.lengthSquared() < 1e-8f) {
            return;
        }
        side.normalize();
        Vector3f up = new Vector3f(normal).normalize();
        int first = mesh.vertexCount();
        for (int corner = 0; corner < 4; corner++) {
            float across = corner < 2 ? 1 : -1;
            Vector3f point = from.lerp(to, corner == 1 || corner == 2 ? 1 - GAP : 0, new Vector3f());
            mesh.vertex(point.fma(across * HALF_WIDTH, side), new Vector3f(up).fma(0.5f * across, side), 0, 0);
        }
        mesh.quad(first, first + 1, first + 2, first + 3);
    }

    /** Stitches along the line where a skin meets the surface of a solid. */
    static void along(MeshBuilder mesh, Mesh skin, DistanceFunction solid, float lift) {
        List<Sample> left = samples(skin, solid, lift);
        while (!left.isEmpty()) {
            Sample last = left.get(0);
            while (!left.isEmpty()) {
                Vector3f from = last.point;
                left.removeIf(sample -> sample.point.distance(from) < PITCH - SAMPLE_SPACING / 2);
                Sample next = left.isEmpty()
                        ? last
                        : Collections.min(left, Comparator.comparingDouble(sample -> sample.point.distance(from)));
                if (left.isEmpty() || next.point.distance(from) > 2 * PITCH) {
                    break;
                }
                stitch(mesh, from, next.point, last.normal);
                last = next;
            }
        }
    }

    private static List<Sample> samples(Mesh skin, DistanceFunction solid, float lift) {
        float[] depths = new float[skin.vertexCount()];
        for (int vertex = 0; vertex < depths.length; vertex++) {
            depths[vertex] = solid.at(read(skin, vertex, Mesh.POSITION));
        }
        List<Sample> samples = new ArrayList<>();
        int[] corners = skin.indices();
        for (int i = 0; i < corners.length; i += 3) {
            List<Sample> ends = new ArrayList<>();
            for (int edge = 0; edge < 3; edge++) {
                int from = corners[i + edge];
                int to = corners[i + (edge + 1) % 3];
                if ((depths[from] < 0) != (depths[to] < 0)) {
                    float share = depths[from] / (depths[from] - depths[to]);
                    Vector3f normal = read(skin, from, Mesh.NORMAL).lerp(read(skin, to, Mesh.NORMAL), share);
                    Vector3f point = read(skin, from, Mesh.POSITION).lerp(read(skin, to, Mesh.POSITION), share);
                    ends.add(new Sample(point.fma(lift, normal), normal));
                }
            }
            float length = ends.isEmpty() ? 0 : ends.get(0).point.distance(ends.get(1).point);
            for (float gone = 0; gone < length; gone += SAMPLE_SPACING) {
                samples.add(new Sample(
                        ends.get(0).point.lerp(ends.get(1).point, gone / length, new Vector3f()), ends.get(0).normal));
            }
        }
        return samples;
    }

    private static Vector3f read(Mesh mesh, int vertex, int part) {
        int at = vertex * Mesh.STRIDE + part;
        return new Vector3f(mesh.vertices()[at], mesh.vertices()[at + 1], mesh.vertices()[at + 2]);
    }
}
