package sirocco.render.geometry;

import static org.lwjgl.opengl.GL41C.*;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4fc;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import sirocco.core.mesh.Mesh;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.GpuBuffer;
import sirocco.render.gl.VertexArray;

/** Many meshes in one buffer, packed to the layout of {@code geometry/placement.glsl}. */
final class MeshBuffer {
    /** The first input of the vertex shader that advances once an instance. */
    private static final int INSTANCE_LOCATION = 7;

    private final VertexArray array;
    private final GpuBuffer vertices;
    private final GpuBuffer indices;
    private final GpuBuffer instances;
    private final int instanceVectors;
    private final boolean skinned;
    private FloatBuffer staged = BufferUtils.createFloatBuffer(0);

    /** The instance that the inputs point at. */
    private int firstInstance;

    MeshBuffer(Gpu gpu, boolean skinned, int instanceVectors) {
        this.skinned = skinned;
        this.instanceVectors = instanceVectors;
        vertices = gpu.buffer();
        indices = gpu.buffer();
        instances = gpu.buffer();
        int stride = stride();
        array = gpu.vertexArray()
                .indices(indices)
                .floats(0, vertices, 3, stride, 0)
                .attribute(1, vertices, 4, GL_SHORT, true, stride, 12)
                .floats(2, vertices, 2, stride, 20)
                .attribute(3, vertices, 4, GL_UNSIGNED_SHORT, true, stride, 28)
                .attribute(4, vertices, 4, GL_UNSIGNED_BYTE, true, stride, 36);
        if (skinned) {
            array.attribute(5, vertices, 4, GL_UNSIGNED_BYTE, false, stride, 40)
                    .attribute(6, vertices, 4, GL_UNSIGNED_BYTE, true, stride, 44);
        }
        for (int vector = 0; vector < instanceVectors; vector++) {
            array.perInstance(INSTANCE_LOCATION + vector);
        }
        array.vectors(INSTANCE_LOCATION, instanceVectors, instances, 0);
    }

    /** Replaces the content, and returns where each mesh went. */
    List<MeshRange> store(List<Mesh> meshes) {
        int vertexCount = meshes.stream().mapToInt(Mesh::vertexCount).sum();
        int[] allIndices =
                new int[3 * meshes.stream().mapToInt(Mesh::triangleCount).sum()];
        int words = stride() / Integer.BYTES;
        int[] packed = new int[vertexCount * words];
        List<MeshRange> models = new ArrayList<>();
        int next = 0;
        int firstVertex = 0;
        for (Mesh mesh : meshes) {
            models.add(new MeshRange(next, mesh.indices().length));
            // Meshes are built from the body outwards, so the last triangles hide the first and are drawn before them.
            for (int triangle = mesh.triangleCount() - 1; triangle >= 0; triangle--) {
                for (int corner = 0; corner < 3; corner++) {
                    allIndices[next++] = firstVertex + mesh.indices()[3 * triangle + corner];
                }
            }
            VertexPacking.pack(mesh, words, packed, firstVertex * words);
            firstVertex += mesh.vertexCount();
        }
        vertices.store(packed);
        indices.store(allIndices);
        return models;
    }

    /** Replaces the values that the next draws' instances read. */
    void place(float[] values, int count) {
        int floats = 4 * instanceVectors * count;
        if (staged.capacity() < values.length) {
            staged = BufferUtils.createFloatBuffer(values.length);
        }
        instances.stream(staged.clear().put(values, 0, floats).flip());
    }

    void draw(MeshRange model, int first, int count) {
        startAt(first);
        array.drawIndexed(model.firstIndex(), model.indices(), count);
    }

    /** Draws several models in one call, all as the first instance. */
    void draw(IntBuffer lengths, PointerBuffer offsets) {
        startAt(0);
        array.drawRuns(lengths, offsets);
    }

    /** OpenGL 4.1 cannot start a draw at an instance, so the inputs are moved instead. */
    private void startAt(int instance) {
        if (instance != firstInstance) {
            firstInstance = instance;
            array.vectors(INSTANCE_LOCATION, instanceVectors, instances, instance);
        }
    }

    private int stride() {
        return Integer.BYTES * (skinned ? VertexPacking.SKINNED_WORDS : VertexPacking.RIGID_WORDS);
    }

    /** Writes the three rows of an affine transform. */
    static void putRows(Matrix4fc m, float[] into, int at) {
        into[at] = m.m00();
        into[at + 1] = m.m10();
        into[at + 2] = m.m20();
        into[at + 3] = m.m30();
        into[at + 4] = m.m01();
        into[at + 5] = m.m11();
        into[at + 6] = m.m21();
        into[at + 7] = m.m31();
        into[at + 8] = m.m02();
        into[at + 9] = m.m12();
        into[at + 10] = m.m22();
        into[at + 11] = m.m32();
    }
}
