package sirocco.render.frame;

import java.util.List;
import org.lwjgl.opengl.GL41C;
import sirocco.core.loop.Clock;
import sirocco.render.gl.GlCounters;
import sirocco.render.gl.Gpu;

/** What the last drawn frame cost. Keeping it allocates nothing. */
public final class FrameMeter {
    private final GlCounters counters;
    private final int passQuery;
    private List<String> passes = List.of();
    private long[] passNanos = new long[0];
    private long[] passGpuNanos = new long[0];
    private boolean timingPasses;
    private long compilesAtStart;
    private long frameStart;
    private long passStart;
    private long waitedNanos;
    private long submissionNanos;
    private long drawsBefore;
    private long trianglesBefore;
    private int drawCalls;
    private long triangles;

    public FrameMeter(Gpu gpu) {
        counters = gpu.counters();
        passQuery = gpu.query();
    }

    /**
     * Makes each pass wait for the GPU so that it can be timed. Frames get slower, but their pixels stay the same.
     * Dynamic resolution must be off, since timer queries cannot be nested.
     */
    public void timePasses(boolean on) {
        timingPasses = on;
    }

    /** The names of the passes, in their order. */
    public List<String> passes() {
        return passes;
    }

    /** The time of a pass, by its place in {@link #passes}, on the CPU and the GPU together. */
    public long passNanos(int pass) {
        return passNanos[pass];
    }

    /** The GPU's own time for a pass, as the driver's timer gives it. */
    public long passGpuNanos(int pass) {
        return passGpuNanos[pass];
    }

    /** The time taken to cull and to hand the frame to the driver. A software driver also shades vertices in it. */
    public long submissionNanos() {
        return submissionNanos;
    }

    public int drawCalls() {
        return drawCalls;
    }

    public long triangles() {
        return triangles;
    }

    /** Programs compiled since the passes were built. */
    public long lateCompiles() {
        return counters.compiles() - compilesAtStart;
    }

    public int liveObjects() {
        return counters.liveObjects();
    }

    /** Returns when the GPU has finished everything that it was given. */
    public void awaitGpu() {
        GL41C.glFinish();
    }

    public void beginFrame() {
        frameStart = Clock.SYSTEM.nanos();
        waitedNanos = 0;
        drawsBefore = counters.draws();
        trianglesBefore = counters.triangles();
    }

    public void endFrame() {
        submissionNanos = Clock.SYSTEM.nanos() - frameStart - waitedNanos;
        drawCalls = (int) (counters.draws() - drawsBefore);
        triangles = counters.triangles() - trianglesBefore;
    }

    void watch(List<String> names) {
        passes = names;
        passNanos = new long[names.size()];
        passGpuNanos = new long[names.size()];
        compilesAtStart = counters.compiles();
    }

    void beginPass() {
        if (timingPasses) {
            passStart = Clock.SYSTEM.nanos();
            GL41C.glBeginQuery(GL41C.GL_TIME_ELAPSED, passQuery);
        }
    }

    void endPass(int pass) {
        if (timingPasses) {
            GL41C.glEndQuery(GL41C.GL_TIME_ELAPSED);
            long submitted = Clock.SYSTEM.nanos();
            awaitGpu();
            long finished = Clock.SYSTEM.nanos();
            waitedNanos += finished - submitted;
            passNanos[pass] = finished - passStart;
            passGpuNanos[pass] = GL41C.glGetQueryObjecti64(passQuery, GL41C.GL_QUERY_RESULT);
        }
    }
}
