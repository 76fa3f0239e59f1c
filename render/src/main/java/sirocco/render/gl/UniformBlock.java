package sirocco.render.gl;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;

/** A uniform block of the std140 layout, filled from its start a vec4 at a time. */
public final class UniformBlock {
    private final GpuBuffer buffer;
    private final FloatBuffer values;
    private final IntBuffer words;

    public UniformBlock(Gpu gpu, String name, int vectors) {
        buffer = gpu.uniformBlock(name);
        ByteBuffer bytes = BufferUtils.createByteBuffer(vectors * 4 * Float.BYTES);
        values = bytes.asFloatBuffer();
        words = bytes.asIntBuffer();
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

    /** Puts integers, four to a vector. */
    public UniformBlock put(int[] words) {
        this.words.put(values.position(), words);
        values.position(values.position() + words.length);
        return this;
    }

    /** Goes on at a vector, counted from the start. */
    public UniformBlock skipTo(int vector) {
        values.position(4 * vector);
        return this;
    }

    /** Hands the whole block to the programs, and starts it again. */
    public void send() {
        buffer.stream(values.clear());
    }
}
