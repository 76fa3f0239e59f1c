package sirocco.fx.sculpt;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;

/** Passes over vertices that have already been drawn. */
public final class Vertices {
    /** The share of its colour that the deepest crease keeps. */
    private static final float DARKEST = 0.3f;

    private Vertices() {}

    public static Vector3f read(MeshBuilder mesh, int vertex, int part) {
        return new Vector3f(mesh.get(vertex, part), mesh.get(vertex, part + 1), mesh.get(vertex, part + 2));
    }

    /** Darkens the vertices from {@code first} on by how closely the solid crowds them, out to {@code reach}. */
    public static void shadeCreases(MeshBuilder mesh, int first, DistanceFunction solid, float reach) {
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            Vector3f point = read(mesh, vertex, Mesh.POSITION);
            Vector3f normal = read(mesh, vertex, Mesh.NORMAL);
            float near = solid.at(point.fma(reach / 3, normal)) / (reach / 3);
            float far = solid.at(point.fma(2 * reach / 3, normal)) / reach;
            float open = (Ease.ramp(0, 0.9f, near) + Ease.ramp(0, 0.9f, far)) / 2;
            tint(mesh, vertex, Ease.mix(DARKEST, 1, open));
        }
    }

    public static void tint(MeshBuilder mesh, int vertex, float factor) {
        for (int part = Mesh.COLOUR; part < Mesh.COLOUR + 3; part++) {
            mesh.set(vertex, part, mesh.get(vertex, part) * factor);
        }
    }

    /** Binds a vertex to two bones, of which the second has the given share. */
    public static void share(MeshBuilder mesh, int vertex, int first, int second, float share) {
        mesh.set(vertex, Mesh.BONES, first);
        mesh.set(vertex, Mesh.BONES + 1, second);
        mesh.set(vertex, Mesh.WEIGHTS, 1 - share);
        mesh.set(vertex, Mesh.WEIGHTS + 1, share);
    }

    /** Makes the grain of the material so many times finer, on every vertex so far. */
    public static void refineGrain(MeshBuilder mesh, float times) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            mesh.set(vertex, Mesh.UV, mesh.get(vertex, Mesh.UV) * times);
            mesh.set(vertex, Mesh.UV + 1, mesh.get(vertex, Mesh.UV + 1) * times);
        }
    }

    /** Finishes a mesh that was drawn in millimetres. */
    public static Mesh inMetres(MeshBuilder builder) {
        Mesh mesh = builder.build();
        float[] vertices = mesh.vertices();
        for (int at = 0; at < vertices.length; at += Mesh.STRIDE) {
            for (int axis = 0; axis < 3; axis++) {
                vertices[at + Mesh.POSITION + axis] *= Transform.MILLIMETRE;
            }
            vertices[at + Mesh.UV] *= Transform.MILLIMETRE;
            vertices[at + Mesh.UV + 1] *= Transform.MILLIMETRE;
        }
        return mesh;
    }

    /** Where the bones carry one vertex of a skinned mesh: its position if {@code part} says so, else its normal. */
    public static Vector3f skinned(Mesh mesh, int vertex, int part, List<Matrix4f> bones) {
        float[] vertices = mesh.vertices();
        int at = vertex * Mesh.STRIDE;
        Vector4f rest = new Vector4f(
                vertices[at + part], vertices[at + part + 1], vertices[at + part + 2], part == Mesh.POSITION ? 1 : 0);
        Vector4f sum = new Vector4f(0, 0, 0, 0);
        for (int slot = 0; slot < 4; slot++) {
            Matrix4f bone = bones.get((int) vertices[at + Mesh.BONES + slot]);
            sum.fma(vertices[at + Mesh.WEIGHTS + slot], bone.transform(rest, new Vector4f()));
        }
        return new Vector3f(sum.x, sum.y, sum.z);
    }
}
