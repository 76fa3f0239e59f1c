package sirocco.render.street.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.render.street.Box;
import sirocco.render.street.DetailLevel;
import sirocco.render.street.Prop;
import sirocco.render.street.Street;

/**
 * Every triangle of a street in world space, at every level of detail. The triangles of the finest level are grouped in
 * parts: an instance is one part, and so is each connected shape of a chunk.
 */
final class StreetTriangles {
    private static final Set<Material> SOFT =
            EnumSet.of(Material.CLOTH, Material.FOLIAGE, Material.LEAVES, Material.GLASS);

    /** One level of detail of a chunk or an instance, which is drawn for eyes between two distances from its bounds. */
    private record Shown(Mesh mesh, Optional<Matrix4fc> transform, Box bounds, float from, float to, boolean ground) {}

    final TriangleTree tree;

    private final List<Shown> meshes = new ArrayList<>();
    private final int[] meshOf;
    private final DisjointSets parts;
    private final BitSet soft = new BitSet();

    StreetTriangles(Street street) {
        street.chunks().forEach(chunk -> add(chunk.details(), Optional.empty(), chunk.bounds(), !chunk.castsShadow()));
        for (Prop prop : street.props()) {
            prop.instances().forEach(copy -> add(prop.details(), Optional.of(copy.transform()), copy.bounds(), false));
        }
        int count =
                meshes.stream().mapToInt(shown -> shown.mesh().triangleCount()).sum();
        float[] corners = new float[count * TriangleTree.STRIDE];
        meshOf = new int[count];
        parts = new DisjointSets(count);
        int first = 0;
        for (int i = 0; i < meshes.size(); i++) {
            Shown shown = meshes.get(i);
            Arrays.fill(meshOf, first, first + shown.mesh().triangleCount(), i);
            copyCorners(shown.mesh(), shown.transform().orElseGet(Matrix4f::new), corners, first);
            classify(shown, first);
            first += shown.mesh().triangleCount();
        }
        tree = new TriangleTree(corners);
    }

    /** Writes a mesh's triangles into an array, from the place of the triangle {@code first} on. */
    static void copyCorners(Mesh mesh, Matrix4fc transform, float[] corners, int first) {
        Vector3f point = new Vector3f();
        float[] vertices = mesh.vertices();
        int to = first * TriangleTree.STRIDE;
        for (int index : mesh.indices()) {
            int at = index * Mesh.STRIDE + Mesh.POSITION;
            transform.transformPosition(point.set(vertices[at], vertices[at + 1], vertices[at + 2]));
            corners[to++] = point.x;
            corners[to++] = point.y;
            corners[to++] = point.z;
        }
    }

    int count() {
        return meshOf.length;
    }

    /** Tells the triangles that are drawn for an eye. */
    IntPredicate shownTo(Vector3fc eye) {
        boolean[] drawn = new boolean[meshes.size()];
        for (int i = 0; i < drawn.length; i++) {
            Shown shown = meshes.get(i);
            float distance = shown.bounds().distance(eye.x(), eye.y(), eye.z());
            drawn[i] = distance >= shown.from() && distance < shown.to();
        }
        return triangle -> drawn[meshOf[triangle]];
    }

    boolean isFinest(int triangle) {
        return meshes.get(meshOf[triangle]).from() == 0;
    }

    /** Whether it belongs to the ground, the water or the land beyond the town. */
    boolean isGround(int triangle) {
        return meshes.get(meshOf[triangle]).ground();
    }

    /** Whether it is cloth, leaves or glass, or moves in the wind, so that nobody would trust it to stop a bullet. */
    boolean isSoft(int triangle) {
        return soft.get(triangle);
    }

    /** The first triangle of its part. One thread may ask at a time. */
    int partOf(int triangle) {
        return parts.root(triangle);
    }

    private void add(List<DetailLevel> details, Optional<Matrix4fc> transform, Box bounds, boolean ground) {
        float from = 0;
        for (DetailLevel detail : details) {
            meshes.add(new Shown(detail.mesh(), transform, bounds, from, detail.range(), ground));
            from = detail.range();
        }
    }

    private void classify(Shown shown, int first) {
        Mesh mesh = shown.mesh();
        Material[] materials = Material.values();
        int[] usedBy = new int[mesh.vertexCount()];
        Arrays.fill(usedBy, -1);
        for (int corner = 0; corner < mesh.indices().length; corner++) {
            int triangle = first + corner / 3;
            int vertex = mesh.indices()[corner];
            int at = vertex * Mesh.STRIDE;
            if (mesh.vertices()[at + Mesh.SWAY] > 0
                    || SOFT.contains(materials[(int) mesh.vertices()[at + Mesh.MATERIAL]])) {
                soft.set(triangle);
            }
            if (shown.transform().isPresent()) {
                parts.join(first, triangle);
            } else if (usedBy[vertex] >= 0) {
                parts.join(usedBy[vertex], triangle);
            }
            usedBy[vertex] = triangle;
        }
    }
}
