package sirocco.fx.sculpt;

import java.util.Arrays;
import org.joml.Vector3f;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;

/** A solid built up from lumps. Each lump belongs to a bone, so the solid also knows how a skin on it should move. */
public final class Clay implements DistanceFunction {
    private static final int BONES_PER_VERTEX = 4;

    private record Lump(int bone, float blend, DistanceFunction shape) {}

    private Lump[] lumps = {};

    /** Adds a lump, smoothed into those before it over the width {@code blend}. */
    public Clay add(int bone, float blend, DistanceFunction shape) {
        lumps = Arrays.copyOf(lumps, lumps.length + 1);
        lumps[lumps.length - 1] = new Lump(bone, blend, shape);
        return this;
    }

    @Override
    public float at(float x, float y, float z) {
        float distance = Float.MAX_VALUE;
        for (Lump lump : lumps) {
            distance = DistanceFunction.least(distance, lump.shape.at(x, y, z), lump.blend);
        }
        return distance;
    }

    /**
     * Binds every vertex from {@code first} on to the bones of the nearest lumps.
     *
     * @param softness how much farther than the nearest a lump can be and still pull on a vertex
     */
    public void bind(MeshBuilder mesh, int first, float softness) {
        bind(mesh, first, (x, y, z) -> softness);
    }

    /** The same, with a softness that differs from place to place. */
    public void bind(MeshBuilder mesh, int first, DistanceFunction softness) {
        float[] distances =
                new float[Arrays.stream(lumps).mapToInt(Lump::bone).max().orElse(0) + 1];
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            Vector3f point = Vertices.read(mesh, vertex, Mesh.POSITION);
            Arrays.fill(distances, Float.MAX_VALUE);
            for (Lump lump : lumps) {
                distances[lump.bone] = Math.min(distances[lump.bone], lump.shape.at(point));
            }
            weigh(mesh, vertex, distances, softness.at(point));
        }
    }

    private static void weigh(MeshBuilder mesh, int vertex, float[] distances, float softness) {
        float nearest = distances[nearest(distances)];
        float total = 0;
        for (int slot = 0; slot < BONES_PER_VERTEX; slot++) {
            int bone = nearest(distances);
            float pull = Math.max(0, 1 - (distances[bone] - nearest) / softness);
            mesh.set(vertex, Mesh.BONES + slot, pull > 0 ? bone : 0);
            mesh.set(vertex, Mesh.WEIGHTS + slot, pull * pull);
            total += pull * pull;
            distances[bone] = Float.MAX_VALUE;
        }
        for (int part = Mesh.WEIGHTS; part < Mesh.WEIGHTS + BONES_PER_VERTEX; part++) {
            mesh.set(vertex, part, mesh.get(vertex, part) / total);
        }
    }

    private static int nearest(float[] distances) {
        int best = 0;
        for (int bone = 1; bone < distances.length; bone++) {
            if (distances[bone] < distances[best]) {
                best = bone;
            }
        }
        return best;
    }
}
