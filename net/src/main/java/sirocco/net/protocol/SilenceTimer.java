package sirocco.net.protocol;

/** Time spent waiting for the other end. A long frame counts for little, since this end was not listening then. */
public final class SilenceTimer {
    private static final long LONGEST_STEP = Timing.SECOND / 4;

    private long lastLook;
    private long waited;

    public SilenceTimer(long now) {
        lastLook = now;
    }

    /** The nanoseconds waited so far. It is asked at least once a frame. */
    public long waited(long now) {
        waited += Math.min(now - lastLook, LONGEST_STEP);
        lastLook = now;
        return waited;
    }

    public void restart() {
        waited = 0;
    }
}
