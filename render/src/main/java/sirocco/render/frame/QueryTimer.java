package sirocco.render.frame;

import static org.lwjgl.opengl.GL41C.*;

import java.util.Arrays;
import sirocco.render.gl.Gpu;

/** Times frames on the GPU. It reads a time only once the GPU has it, so the CPU never waits for one. */
final class QueryTimer implements DrawTimer {
    private final int[] queries = new int[4];
    private long begun;
    private long read;
    private boolean running;

    QueryTimer(Gpu gpu) {
        Arrays.setAll(queries, i -> gpu.query());
    }

    @Override
    public void begin() {
        running = begun - read < queries.length;
        if (running) {
            glBeginQuery(GL_TIME_ELAPSED, query(begun++));
        }
    }

    @Override
    public long end() {
        if (running) {
            glEndQuery(GL_TIME_ELAPSED);
        }
        boolean available = glGetQueryObjecti(query(read), GL_QUERY_RESULT_AVAILABLE) == GL_TRUE;
        return available ? glGetQueryObjecti64(query(read++), GL_QUERY_RESULT) : UNKNOWN;
    }

    private int query(long number) {
        return queries[(int) (number % queries.length)];
    }
}
