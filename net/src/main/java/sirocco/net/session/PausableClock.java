package sirocco.net.session;

import sirocco.core.loop.Clock;

/** A clock that starts at zero and can stand still. A solo server and its client share one, so both pause as one. */
final class PausableClock implements Clock {
    private final Clock source;
    private long origin;
    private long stoppedAt;
    private boolean paused;

    PausableClock(Clock source) {
        this.source = source;
        this.origin = source.nanos();
    }

    @Override
    public synchronized long nanos() {
        return paused ? stoppedAt : source.nanos() - origin;
    }

    synchronized void pause(boolean on) {
        if (on != paused) {
            stoppedAt = nanos();
            origin = source.nanos() - stoppedAt;
            paused = on;
        }
    }
}
