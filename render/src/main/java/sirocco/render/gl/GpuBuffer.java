package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** A block of the GPU's memory: vertices, indices, uniforms or a table. */
public final class GpuBuffer {
    private static final int PADDING = 80;

    private final int id = glGenBuffers();

    GpuBuffer() {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id);
    }

    /** OpenGL's name for it, for the calls that have no wrapper. */
    public int id() {
        return id;
    }

    /** Replaces the content with data that will stay for long. */
    public GpuBuffer store(ByteBuffer data) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id);
        glBufferData(GL_COPY_WRITE_BUFFER, data, GL_STATIC_DRAW);
        return this;
    }

    public GpuBuffer store(float[] data) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id);
        glBufferData(GL_COPY_WRITE_BUFFER, data, GL_STATIC_DRAW);
        return this;
    }

    public GpuBuffer store(int[] data) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id);
        glBufferData(GL_COPY_WRITE_BUFFER, data, GL_STATIC_DRAW);
        return this;
    }

    /** Replaces the content with this frame's, without waiting for the draws that use the last frame's. */
    public void stream(FloatBuffer data) {
        renew(data.remaining() * Float.BYTES);
        glBufferSubData(GL_COPY_WRITE_BUFFER, 0, data);
    }

    public void stream(ByteBuffer data) {
        renew(data.remaining());
        glBufferSubData(GL_COPY_WRITE_BUFFER, 0, data);
    }

    /** Never a power of two in size, for which Mesa's software driver would compile every shader that reads it again. */
    private void renew(int bytes) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id);
        glBufferData(GL_COPY_WRITE_BUFFER, Integer.bitCount(bytes) <= 1 ? bytes + PADDING : bytes, GL_STREAM_DRAW);
    }

    /** Overwrites a part. */
    public void update(long byteOffset, FloatBuffer data) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id);
        glBufferSubData(GL_COPY_WRITE_BUFFER, byteOffset, data);
    }
}
