package sirocco.render.effects;

import java.nio.FloatBuffer;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.GpuBuffer;
import sirocco.render.gl.Texture;

/** Rows of four floats that are filled anew in each frame, and that shaders read as a {@code samplerBuffer}. */
final class FrameTable {
    final Texture texture;

    private final GpuBuffer buffer;
    private final FloatBuffer floats;

    FrameTable(Gpu gpu, int most) {
        floats = BufferUtils.createFloatBuffer(4 * most);
        buffer = gpu.buffer();
        send();
        texture = gpu.table(buffer);
    }

    FrameTable add(Vector3fc xyz, float w) {
        return add(xyz.x(), xyz.y(), xyz.z(), w);
    }

    FrameTable add(float x, float y, float z, float w) {
        floats.put(x).put(y).put(z).put(w);
        return this;
    }

    /** Adds a single float so many times, four to a row. */
    void repeat(float value, int times) {
        for (int i = 0; i < times; i++) {
            floats.put(value);
        }
    }

    /** Sends what was added, and starts again. */
    void send() {
        repeat(0, -floats.position() & 3);
        buffer.stream(floats.flip());
        floats.clear();
    }
}
