package sirocco.render.window;

import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import sirocco.core.loop.Clock;

/** Holds frames to a cap. It trusts the clock and never the length of a sleep, which Windows may stretch to 16 ms. */
final class FramePacer {
    /** The last of the wait is spun, since even a good sleep overshoots by a part of this. */
    private static final long SPIN_NANOS = 200_000;

    /** A sleep that overshoots by more shows a coarse timer, or a busy computer. */
    private static final long COARSE_NANOS = 2_000_000;

    /** So many fine sleeps in a row show that the timer is not coarse. */
    private static final int FINE_RUN = 16;

    private static final long SHORTEST_MEMORY_NANOS = Clock.NANOS_PER_SECOND / 4;
    private static final long LONGEST_MEMORY_NANOS = 60 * Clock.NANOS_PER_SECOND;

    private final Clock clock;
    private final LongConsumer sleep;
    private long deadline;

    /** By how much sleeps have lately overshot. So much of each wait is spun. */
    private long overshoot;

    /** How long the overshoot is believed before it is halved. Under a coarse timer each new try is a hitch. */
    private long memory = SHORTEST_MEMORY_NANOS;

    private long believedSince;
    private int fineSleeps;

    /** {@code sleep} waits about that many nanoseconds, and only spins for zero. */
    FramePacer(Clock clock, LongConsumer sleep) {
        this.clock = clock;
        this.sleep = sleep;
        this.deadline = clock.nanos();
        this.believedSince = deadline;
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
        long now = schedule(framesPerSecond);
        if (now - believedSince > memory) {
            overshoot /= 2;
            believedSince = now;
        }
        while (now < deadline) {
            long asked = Math.max(0, deadline - now - overshoot - SPIN_NANOS);
            sleep.accept(asked);
            long woken = clock.nanos();
            if (asked > 0) {
                learn(woken - now - asked, woken);
            }
            now = woken;
        }
    }

    /** The same with no spinning, for a window in the background, where an uneven frame does not matter. */
    void awaitRoughly(int framesPerSecond) {
        long now = schedule(framesPerSecond);
        if (now < deadline) {
            sleep.accept(deadline - now);
        }
    }

    /** Sets the next deadline, and returns the time. */
    private long schedule(int framesPerSecond) {
        long period = Clock.NANOS_PER_SECOND / framesPerSecond;
        long now = clock.nanos();
        deadline = Math.max(deadline + period, now - period);
        return now;
    }

    private void learn(long late, long now) {
        fineSleeps = late > COARSE_NANOS ? 0 : Math.min(FINE_RUN, fineSleeps + 1);
        if (fineSleeps == FINE_RUN) {
            memory = SHORTEST_MEMORY_NANOS;
        } else if (late > overshoot + COARSE_NANOS) {
            memory = Math.min(LONGEST_MEMORY_NANOS, memory * 4);
        }
        if (late > overshoot) {
            overshoot = late;
            believedSince = now;
        }
    }
}
