package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** A block of the GPU's memory: vertices, indices or uniforms. */
public final class GpuBuffer {
    static final int NO_BLOCK = -1;

    private final int id = glGenBuffers();
    private final int blockBinding;

    GpuBuffer(int blockBinding) {
        this.blockBinding = blockBinding;
        bind();
    }

    int id() {
        return id;
    }

    /** Replaces the content with data that will stay for long. */
    public GpuBuffer store(ByteBuffer data) {
        bind();
        glBufferData(GL_COPY_WRITE_BUFFER, data, GL_STATIC_DRAW);
        return replaced();
    }

    public GpuBuffer store(float[] data) {
        bind();
        glBufferData(GL_COPY_WRITE_BUFFER, data, GL_STATIC_DRAW);
        return replaced();
    }

    public GpuBuffer store(int[] data) {
        bind();
        glBufferData(GL_COPY_WRITE_BUFFER, data, GL_STATIC_DRAW);
        return replaced();
    }

    /** Replaces the content with this frame's, without waiting for the draws that use the last frame's. */
    public void stream(FloatBuffer data) {
        bind();
        glBufferData(GL_COPY_WRITE_BUFFER, data, GL_STREAM_DRAW);
        replaced();
    }

    public void stream(ByteBuffer data) {
        bind();
        glBufferData(GL_COPY_WRITE_BUFFER, data, GL_STREAM_DRAW);
        replaced();
    }

    private void bind() {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id);
    }

    /** OpenGL 4.1 binds a uniform block to the size that its buffer has at that moment, so it is bound again. */
    private GpuBuffer replaced() {
        if (blockBinding != NO_BLOCK) {
            glBindBufferBase(GL_UNIFORM_BUFFER, blockBinding, id);
        }
        return this;
    }
}
