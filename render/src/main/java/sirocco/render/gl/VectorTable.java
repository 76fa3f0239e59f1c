package sirocco.render.gl;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;

/**
 * A list of vec4 that is filled anew in each frame, and that shaders read through {@code common/table.glsl}. It is a
 * plain texture, since Apple's driver can crash when any buffer is replaced while a buffer texture is bound.
 */
public final class VectorTable {
    /** {@code common/table.glsl} has the same number. */
    private static final int WIDTH = 256;

    private static final int ROW_FLOATS = 4 * WIDTH;

    private final Texture texture;
    private final ByteBuffer bytes;
    private final FloatBuffer floats;

    /** Shares it under a sampler's name, with room for so many vectors. */
    public VectorTable(Gpu gpu, String sampler, int most) {
        int rows = rowsFor(4 * most);
        bytes = BufferUtils.createByteBuffer(rows * ROW_FLOATS * Float.BYTES);
        floats = bytes.asFloatBuffer();
        texture = gpu.share(
                sampler, gpu.texture(TexelFormat.RGBA32F, WIDTH, rows).nearest().upload(bytes));
    }

    public VectorTable add(Vector3fc xyz, float w) {
        return add(xyz.x(), xyz.y(), xyz.z(), w);
    }

    public VectorTable add(float x, float y, float z, float w) {
        floats.put(x).put(y).put(z).put(w);
        return this;
    }

    public VectorTable add(float[] values, int first, int count) {
        floats.put(values, first, count);
        return this;
    }

    /** Adds a single float so many times, four to a vector. */
    public void repeat(float value, int times) {
        for (int i = 0; i < times; i++) {
            floats.put(value);
        }
    }

    /** Sends what was added, if anything, and starts again. */
    public void send() {
        if (floats.position() > 0) {
            texture.uploadRows(rowsFor(floats.position()), bytes);
            floats.clear();
        }
    }

    private static int rowsFor(int floats) {
        return (floats + ROW_FLOATS - 1) / ROW_FLOATS;
    }
}
