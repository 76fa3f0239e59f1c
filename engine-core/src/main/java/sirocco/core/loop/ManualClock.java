package sirocco.core.loop;

/** A clock that moves only when it is told to, for captures and tests. */
public final class ManualClock implements Clock {
    private volatile long nanos;

    @Override
    public long nanos() {
        return nanos;
    }

    public synchronized void advance(long byNanos) {
        nanos += byNanos;
    }

    /** Moves on by one frame at the given rate, rounded up so that a second of frames is never short of a second. */
    public void advanceFrame(int framesPerSecond) {
        advance((NANOS_PER_SECOND + framesPerSecond - 1) / framesPerSecond);
    }
}
