package sirocco.render.gl;

import java.nio.FloatBuffer;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;

/** A uniform block of the std140 layout, filled from its start a vec4 at a time. */
public final class UniformBlock {
    private final GpuBuffer buffer;
    private final FloatBuffer values;

    public UniformBlock(Gpu gpu, String name, int vectors) {
        buffer = gpu.uniformBlock(name);
        values = BufferUtils.createFloatBuffer(vectors * 4);
        send();
    }

    public UniformBlock put(float x, float y, float z, float w) {
        values.put(x).put(y).put(z).put(w);
        return this;
    }

    public UniformBlock put(Vector3fc xyz, float w) {
        return put(xyz.x(), xyz.y(), xyz.z(), w);
    }

    public UniformBlock put(Matrix4fc matrix) {
        matrix.get(values);
        values.position(values.position() + 16);
        return this;
    }

    /** Hands the whole block to the programs, and starts it again. */
    public void send() {
        buffer.stream(values.clear());
    }
}
