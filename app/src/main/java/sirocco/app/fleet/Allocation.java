package sirocco.app.fleet;

import sirocco.core.loop.Clock;

/** Decides when an allocated server has done its job: its people came, and have all left. */
final class Allocation {
    /** Someone who leaves only to come back as a spectator, or under another name, finds the server still there. */
    static final long GRACE_NANOS = 5 * Clock.NANOS_PER_SECOND;

    private final Clock clock;
    private Stage stage = Stage.UNUSED;
    private long emptySince;

    private enum Stage {
        UNUSED,
        OCCUPIED,
        /** Its people have left. Whether it is allocated is asked now, so that a later allocation is not taken for theirs. */
        LEFT,
        DESERTED
    }

    Allocation(Clock clock) {
        this.clock = clock;
    }

    synchronized boolean over(int people) {
        if (people > 0) {
            stage = Stage.OCCUPIED;
        } else if (stage == Stage.OCCUPIED) {
            stage = Stage.LEFT;
            emptySince = clock.nanos();
        }
        return stage == Stage.DESERTED && clock.nanos() - emptySince >= GRACE_NANOS;
    }

    /** Whether it needs to {@link #learn}. */
    synchronized boolean inDoubt() {
        return stage == Stage.LEFT;
    }

    synchronized void learn(boolean allocated) {
        if (stage == Stage.LEFT) {
            stage = allocated ? Stage.DESERTED : Stage.UNUSED;
        }
    }
}
