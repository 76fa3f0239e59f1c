package sirocco.fx.gun;

import java.util.Arrays;
import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.Vertices;

/** What is done to the vertices of a gun's solids once they are drawn. */
record GunFinishing(MeshBuilder mesh) {
    /** A look that comes to more vertices than this is cut short there. The largest built-in one has under half of it. */
    static final int MOST_VERTICES = 120_000;

    private static final float CANVAS_GRAIN = 0.4f;

    /** The slope at the top and the bottom of a plate's side for each millimetre of bevel, and the most that it is. */
    private static final float CROWN = 0.075f;

    private static final float STEEPEST_CROWN = 0.4f;

    /** The gun in metres. */
    Mesh build(GunWear wear) {
        wear.apply(mesh);
        layGrain();
        Vertices.refineGrain(mesh, 1.6f);
        Mesh built = cutShort(Vertices.inMetres(mesh));
        // A shape that a modder has drawn with no extent has no normal, and must not put a NaN in the picture.
        float[] vertices = built.vertices();
        for (int i = 0; i < vertices.length; i++) {
            boolean ofNormal = i % Mesh.STRIDE >= Mesh.NORMAL && i % Mesh.STRIDE < Mesh.UV;
            if (!Float.isFinite(vertices[i])) {
                vertices[i] = ofNormal ? 1 : 0;
            }
        }
        return built;
    }

    private static Mesh cutShort(Mesh mesh) {
        if (mesh.vertexCount() <= MOST_VERTICES) {
            return mesh;
        }
        int[] corners = mesh.indices();
        int kept = 0;
        while (kept < corners.length && corners[kept] < MOST_VERTICES) {
            kept++;
        }
        return new Mesh(
                Arrays.copyOf(mesh.vertices(), MOST_VERTICES * Mesh.STRIDE), Arrays.copyOf(corners, kept - kept % 3));
    }

    /** The grain of wooden parts runs along the bore, and canvas is woven coarsely enough to be seen. */
    private void layGrain() {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            if (mesh.get(vertex, Mesh.MATERIAL) == Material.GUNSTOCK.ordinal()) {
                Vector3f at = Vertices.read(mesh, vertex, Mesh.POSITION);
                mesh.set(vertex, Mesh.UV, at.y + 0.5f * Math.abs(at.x));
                mesh.set(vertex, Mesh.UV + 1, at.z);
            } else if (mesh.get(vertex, Mesh.MATERIAL) == Material.WEBBING.ordinal()) {
                mesh.set(vertex, Mesh.UV, mesh.get(vertex, Mesh.UV) * CANVAS_GRAIN);
                mesh.set(vertex, Mesh.UV + 1, mesh.get(vertex, Mesh.UV + 1) * CANVAS_GRAIN);
            }
        }
    }

    /** Shades a plate's sides as if they bulged, the more the rounder its edges are. A dead flat side catches the sun all at once. */
    void crown(int first, float bevel) {
        Vector3f least = new Vector3f(Float.MAX_VALUE);
        Vector3f most = new Vector3f(-Float.MAX_VALUE);
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            least.min(Vertices.read(mesh, vertex, Mesh.POSITION));
            most.max(Vertices.read(mesh, vertex, Mesh.POSITION));
        }
        float slope = Math.min(STEEPEST_CROWN, CROWN * bevel);
        for (int vertex = first; vertex < mesh.vertexCount() && slope > 0; vertex++) {
            Vector3f normal = Vertices.read(mesh, vertex, Mesh.NORMAL);
            Vector3f at = Vertices.read(mesh, vertex, Mesh.POSITION);
            float tilt = slope * normal.x * normal.x;
            normal.add(
                            0,
                            tilt * (2 * Ease.ramp(least.y, most.y + 1, at.y) - 1),
                            tilt * (Ease.ramp(least.z, most.z + 1, at.z) - 0.5f))
                    .normalize();
            for (int axis = 0; axis < 3; axis++) {
                mesh.set(vertex, Mesh.NORMAL + axis, normal.get(axis));
            }
        }
    }
}
