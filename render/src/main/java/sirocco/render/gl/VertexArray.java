package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;

/** Says where a vertex shader's inputs come from, and draws. One with no attributes suits shaders that use gl_VertexID. */
public final class VertexArray {
    final int id = glGenVertexArrays();
    private final GlContextState device;

    VertexArray(GlContextState device) {
        this.device = device;
    }

    /** Feeds an input from floats, once a vertex. Stride and offset are in bytes. */
    public VertexArray floats(int location, GpuBuffer buffer, int size, int stride, int offset) {
        return attribute(location, buffer, size, GL_FLOAT, false, stride, offset);
    }

    /** Feeds an input of floats from any of OpenGL's types; {@code unit} maps an integer's range to one. */
    public VertexArray attribute(
            int location, GpuBuffer buffer, int size, int type, boolean unit, int stride, int offset) {
        glBindVertexArray(id);
        glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, size, type, unit, stride, offset);
        return this;
    }

    /** Makes an input advance once an instance. */
    public VertexArray perInstance(int location) {
        glBindVertexArray(id);
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, 1);
        return this;
    }

    /** Points a run of {@link #perInstance} inputs at a buffer that holds only their vec4s, from an instance on. */
    public void vectors(int firstLocation, int count, GpuBuffer buffer, int instance) {
        int vectorBytes = 4 * Float.BYTES;
        int stride = count * vectorBytes;
        glBindVertexArray(id);
        glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
        for (int i = 0; i < count; i++) {
            glVertexAttribPointer(firstLocation + i, 4, GL_FLOAT, false, stride, instance * stride + i * vectorBytes);
        }
    }

    /** Takes 32-bit indices from a buffer. */
    public VertexArray indices(GpuBuffer buffer) {
        glBindVertexArray(id);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer.id());
        return this;
    }

    /** Draws without indices: GL_TRIANGLES, GL_TRIANGLE_STRIP or GL_POINTS. */
    public void draw(int mode, int first, int vertices, int instances) {
        glBindVertexArray(id);
        glDrawArraysInstanced(mode, first, vertices, device.dry ? 0 : instances);
        count((long) instances * (mode == GL_TRIANGLES ? vertices / 3 : mode == GL_POINTS ? 0 : vertices - 2));
    }

    public void drawIndexed(int firstIndex, int indices, int instances) {
        glBindVertexArray(id);
        glDrawElementsInstanced(
                GL_TRIANGLES, indices, GL_UNSIGNED_INT, (long) firstIndex * Integer.BYTES, device.dry ? 0 : instances);
        count((long) instances * indices / 3);
    }

    /** Draws several runs of indices in one call, given their lengths and their offsets in bytes. */
    public void drawRuns(IntBuffer lengths, PointerBuffer offsets) {
        glBindVertexArray(id);
        if (!device.dry) {
            glMultiDrawElements(GL_TRIANGLES, lengths, GL_UNSIGNED_INT, offsets);
        }
        long indices = 0;
        for (int run = 0; run < lengths.limit(); run++) {
            indices += lengths.get(run);
        }
        count(indices / 3);
    }

    private void count(long triangles) {
        device.counters.draws++;
        device.counters.triangles += triangles;
    }
}
