package sirocco.render.geometry;

import static org.lwjgl.opengl.GL41C.*;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4fc;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import sirocco.core.mesh.Mesh;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.GpuBuffer;
import sirocco.render.gl.VertexArray;

/** Many meshes in one buffer, packed to the layout of {@code geometry/placement.glsl}. */
final class MeshBuffer {
    /** The first input of the vertex shader that advances once an instance. */
    private static final int INSTANCE_LOCATION = 7;

    private static final int RIGID_BYTES = 40;
    private static final int SKINNED_BYTES = 48;

    /** Colours are stored as square roots, up to this one, and sway in the same range without the root. */
    private static final float SHORT_RANGE = 8;

    private final VertexArray array;
    private final GpuBuffer vertices;
    private final GpuBuffer indices;
    private final GpuBuffer instances;
    private final int instanceVectors;
    private final boolean skinned;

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
    }

    /** Replaces the content, and returns where each mesh went. */
    List<MeshRange> store(List<Mesh> meshes) {
        int vertexCount = meshes.stream().mapToInt(Mesh::vertexCount).sum();
        int[] allIndices =
                new int[3 * meshes.stream().mapToInt(Mesh::triangleCount).sum()];
        ByteBuffer packed = MemoryUtil.memAlloc(Math.max(1, vertexCount * stride()));
        List<MeshRange> models = new ArrayList<>();
        int next = 0;
        for (Mesh mesh : meshes) {
            models.add(new MeshRange(next, mesh.indices().length));
            int firstVertex = packed.position() / stride();
            // Meshes are built from the body outwards, so the last triangles hide the first and are drawn before them.
            for (int triangle = mesh.triangleCount() - 1; triangle >= 0; triangle--) {
                for (int corner = 0; corner < 3; corner++) {
                    allIndices[next++] = firstVertex + mesh.indices()[3 * triangle + corner];
                }
            }
            for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
                pack(mesh.vertices(), vertex * Mesh.STRIDE, packed);
            }
        }
        vertices.store(packed.flip());
        indices.store(allIndices);
        MemoryUtil.memFree(packed);
        return models;
    }

    /** Replaces the values that the next draws' instances read. */
    void place(FloatBuffer values) {
        instances.stream(values);
    }

    void draw(MeshRange model, int firstInstance, int count) {
        startAt(firstInstance);
        array.drawIndexed(model.firstIndex(), model.indices(), count);
    }

    /** Draws several models in one call, all as the first instance. */
    void draw(IntBuffer lengths, PointerBuffer offsets) {
        startAt(0);
        array.drawRuns(lengths, offsets);
    }

    /** OpenGL 4.1 cannot start a draw at an instance, so the inputs are moved instead. */
    private void startAt(int instance) {
        int vectorBytes = 4 * Float.BYTES;
        int stride = instanceVectors * vectorBytes;
        for (int vector = 0; vector < instanceVectors; vector++) {
            array.floats(INSTANCE_LOCATION + vector, instances, 4, stride, instance * stride + vector * vectorBytes);
        }
    }

    private int stride() {
        return skinned ? SKINNED_BYTES : RIGID_BYTES;
    }

    private void pack(float[] from, int at, ByteBuffer to) {
        for (int axis = 0; axis < 3; axis++) {
            to.putFloat(from[at + Mesh.POSITION + axis]);
        }
        for (int axis = 0; axis < 3; axis++) {
            to.putShort((short) (from[at + Mesh.NORMAL + axis] * (Short.MAX_VALUE - 8)));
        }
        to.putShort((short) 0).putFloat(from[at + Mesh.UV]).putFloat(from[at + Mesh.UV + 1]);
        for (int channel = 0; channel < 3; channel++) {
            to.putShort((short) unit((float) Math.sqrt(from[at + Mesh.COLOUR + channel]) / SHORT_RANGE, 0xffff));
        }
        to.putShort((short) unit(from[at + Mesh.SWAY] / SHORT_RANGE, 0xffff))
                .put((byte) from[at + Mesh.MATERIAL])
                .put((byte) unit(from[at + Mesh.WEAR], 0xff))
                .put((byte) unit(from[at + Mesh.GRIME], 0xff))
                .put((byte) 0);
        if (skinned) {
            for (int bone = 0; bone < 4; bone++) {
                to.put((byte) from[at + Mesh.BONES + bone]);
            }
            for (int bone = 0; bone < 4; bone++) {
                to.put((byte) unit(from[at + Mesh.WEIGHTS + bone], 0xff));
            }
        }
    }

    private static int unit(float share, int full) {
        return share >= 1 ? full : share > 0 ? (int) (share * full + 0.5f) : 0;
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
