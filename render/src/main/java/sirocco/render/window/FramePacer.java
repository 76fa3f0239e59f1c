package sirocco.render.window;

import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import sirocco.core.loop.Clock;

/** Holds frames to a cap. It trusts the clock and never the length of a sleep, which Windows may stretch to 16 ms. */
final class FramePacer {
    /** The last of the wait is spun, since even a good sleep overshoots by a part of this. */
    private static final long SPIN_NANOS = 500_000;

    private final Clock clock;
    private final LongConsumer sleep;
    private long deadline;

    /** By how much sleeps have lately overshot. */
    private long overshoot;

    /** {@code sleep} waits about that many nanoseconds, and only spins for zero. */
    FramePacer(Clock clock, LongConsumer sleep) {
        this.clock = clock;
        this.sleep = sleep;
        this.deadline = clock.nanos();
    }

    static FramePacer onSystemClock() {
        return new FramePacer(Clock.SYSTEM, nanos -> {
            if (nanos > 0) {
                LockSupport.parkNanos(nanos);
            } else {
                Thread.onSpinWait();
            }
        });
    }

    /** Returns when the next frame is due. A late frame is made up for, but only by one frame's time. */
    void await(int framesPerSecond) {
        long period = Clock.NANOS_PER_SECOND / framesPerSecond;
        long now = clock.nanos();
        deadline = Math.max(deadline + period, now - period);
        overshoot -= overshoot / 64;
        while (now < deadline) {
            long asked = Math.max(0, deadline - now - overshoot - SPIN_NANOS);
            sleep.accept(asked);
            long woken = clock.nanos();
            if (asked > 0) {
                overshoot = Math.max(overshoot, woken - now - asked);
            }
            now = woken;
        }
    }
}
