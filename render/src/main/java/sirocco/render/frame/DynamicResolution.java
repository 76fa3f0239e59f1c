package sirocco.render.frame;

import static org.lwjgl.opengl.GL41C.*;

import java.util.Arrays;
import sirocco.core.loop.Clock;
import sirocco.render.display.Driver;
import sirocco.render.gl.Gpu;

/** Times each frame's drawing, without the wait for the monitor, and lowers the resolution when it takes too long. */
public final class DynamicResolution {
    /** A GPU is held to 60 frames a second with a little to spare, and a software driver to 20. */
    private static final long GPU_BUDGET_NANOS = 15_000_000;

    private static final long SOFTWARE_BUDGET_NANOS = 50_000_000;

    /** A GPU's time for a frame is read this many frames later, when asking no longer makes the CPU wait. */
    private static final int LAG = 4;

    private final boolean software = Driver.isSoftware();
    private final ResolutionGovernor governor =
            new ResolutionGovernor(software ? SOFTWARE_BUDGET_NANOS : GPU_BUDGET_NANOS);
    private final int[] queries = new int[LAG];
    private long frames;
    private long started;

    public DynamicResolution(Gpu gpu) {
        Arrays.setAll(queries, i -> gpu.query());
    }

    /** Starts a frame, and returns the share of the display's size to draw it at. */
    public float begin() {
        if (software) {
            started = Clock.SYSTEM.nanos();
        } else {
            int query = queries[(int) (frames % LAG)];
            if (frames++ >= LAG) {
                governor.record(glGetQueryObjecti64(query, GL_QUERY_RESULT));
            }
            glBeginQuery(GL_TIME_ELAPSED, query);
        }
        return governor.scale();
    }

    public void end() {
        if (software) {
            glFinish();
            governor.record(Clock.SYSTEM.nanos() - started);
        } else {
            glEndQuery(GL_TIME_ELAPSED);
        }
    }
}
