package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** A block of the GPU's memory: vertices, indices, uniforms or a table. */
public final class GpuBuffer {
    /**
     * Streamed buffers are a multiple of 512 bytes and then so many more. Mesa's software driver compiles a program
     * again if a table that it reads becomes a power of two in size, or has a second byte of zero in its size.
     */
    private static final int PADDING = 384;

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

    private void renew(int bytes) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id);
        glBufferData(GL_COPY_WRITE_BUFFER, (bytes + 511) / 512 * 512L + PADDING, GL_STREAM_DRAW);
    }

    /** Overwrites a part. */
    public void update(long byteOffset, FloatBuffer data) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id);
        glBufferSubData(GL_COPY_WRITE_BUFFER, byteOffset, data);
    }
}
