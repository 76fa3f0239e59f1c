package sirocco.render.gl;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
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

    /** An array is far cheaper to fill than a buffer, until Java has compiled both. */
    private final float[] added;

    private int size;

    /** Shares it under a sampler's name, with room for so many vectors. */
    public VectorTable(Gpu gpu, String sampler, int most) {
        int rows = rowsFor(4 * most);
        bytes = BufferUtils.createByteBuffer(rows * ROW_FLOATS * Float.BYTES);
        floats = bytes.asFloatBuffer();
        added = new float[floats.capacity()];
        texture = gpu.share(
                sampler, gpu.texture(TexelFormat.RGBA32F, WIDTH, rows).nearest().upload(bytes));
    }

    public VectorTable add(Vector3fc xyz, float w) {
        return add(xyz.x(), xyz.y(), xyz.z(), w);
    }

    public VectorTable add(float x, float y, float z, float w) {
        added[size++] = x;
        added[size++] = y;
        added[size++] = z;
        added[size++] = w;
        return this;
    }

    public VectorTable add(float[] values, int first, int count) {
        System.arraycopy(values, first, added, size, count);
        size += count;
        return this;
    }

    /** Adds a single float so many times, four to a vector. */
    public void repeat(float value, int times) {
        Arrays.fill(added, size, size + times, value);
        size += times;
    }

    /** Sends what was added, if anything, and starts again. */
    public void send() {
        if (size > 0) {
            floats.put(0, added, 0, size);
            texture.uploadRows(0, rowsFor(size), bytes);
            size = 0;
        }
    }

    private static int rowsFor(int floats) {
        return (floats + ROW_FLOATS - 1) / ROW_FLOATS;
    }
}
