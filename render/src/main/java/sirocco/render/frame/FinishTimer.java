package sirocco.render.frame;

import org.lwjgl.opengl.GL41C;
import sirocco.core.loop.Clock;

/** Times frames by waiting for them. A software driver loses nothing by that, and a GPU only its overlap with the CPU. */
final class FinishTimer implements DrawTimer {
    private long started;

    @Override
    public void begin() {
        started = Clock.SYSTEM.nanos();
    }

    @Override
    public long end() {
        GL41C.glFinish();
        return Clock.SYSTEM.nanos() - started;
    }
}
