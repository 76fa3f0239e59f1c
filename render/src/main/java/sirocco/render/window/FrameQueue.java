package sirocco.render.window;

import static org.lwjgl.opengl.GL41C.*;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** Lets the driver hold one finished frame at most. Left alone it queues two or three, and the aim lags by as many. */
final class FrameQueue {
    /** A driver that has stopped drawing, as some do for a covered window, must not stop the game. */
    private static final long PATIENCE_NANOS = 250_000_000;

    private final LongSupplier fence;
    private final LongConsumer await;
    private long previous;

    /** {@code fence} marks the work that was given so far, and {@code await} returns when that work is done. */
    FrameQueue(LongSupplier fence, LongConsumer await) {
        this.fence = fence;
        this.await = await;
    }

    static FrameQueue ofCurrentContext() {
        return new FrameQueue(() -> glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0), fence -> {
            glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, PATIENCE_NANOS);
            glDeleteSync(fence);
        });
    }

    /** Follows a swap, and waits for the frame before it. So the processor and the GPU still work side by side. */
    void swapped() {
        long latest = fence.getAsLong();
        if (previous != 0) {
            await.accept(previous);
        }
        previous = latest;
    }
}
