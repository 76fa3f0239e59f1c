package sirocco.net.stats;

import java.util.concurrent.atomic.LongAdder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.net.protocol.Timing;
import sirocco.net.protocol.TokenBucket;

/** Watches whether a server keeps up with its clock, and lets new matches start only while it does. */
public final class ServerLoad {
    private static final Logger LOG = LoggerFactory.getLogger(ServerLoad.class);
    private static final long WINDOW = Timing.SECOND / 2;

    /** A window is strained if this share of its ticks were late, or its threads worked for this share of it. */
    private static final double LATE_LIMIT = 0.25;

    private static final double BUSY_LIMIT = 0.85;

    /** How long after the last strained window the server still counts as overloaded. */
    private static final long COOLING = 2 * Timing.SECOND;

    /** Many matches start one after another, so that the load of each is seen before too many more follow. */
    private final TokenBucket starts = new TokenBucket(8, 10);

    private final LongAdder ticks = new LongAdder();
    private final LongAdder lateTicks = new LongAdder();
    private final LongAdder workNanos = new LongAdder();
    private final int threads;
    private long windowBegan;
    private long ticksBefore;
    private long lateBefore;
    private double busy;
    private long overloadedUntil = Long.MIN_VALUE;
    private boolean saidSo;

    public ServerLoad(int threads) {
        this.threads = threads;
    }

    public void countTick(boolean late) {
        ticks.increment();
        if (late) {
            lateTicks.increment();
        }
    }

    public void countWork(long nanos) {
        workNanos.add(nanos);
    }

    public long ticks() {
        return ticks.sum();
    }

    public long lateTicks() {
        return lateTicks.sum();
    }

    /** The share of the last window that the threads spent working. */
    public synchronized double busy() {
        return busy;
    }

    public synchronized boolean overloaded(long now) {
        return now < overloadedUntil;
    }

    /** Closes the window, if its time is up. */
    public synchronized void watch(long now) {
        if (now - windowBegan < WINDOW) {
            return;
        }
        long allTicks = ticks();
        long allLate = lateTicks();
        busy = Math.min(1, (double) workNanos.sumThenReset() / (now - windowBegan) / threads);
        if (busy > BUSY_LIMIT || allLate - lateBefore > LATE_LIMIT * (allTicks - ticksBefore)) {
            overloadedUntil = now + COOLING;
        }
        windowBegan = now;
        ticksBefore = allTicks;
        lateBefore = allLate;
    }

    /** Whether one more match may start beside so many. The first always may. */
    public synchronized boolean admits(long now, int running) {
        boolean refused = running > 0 && overloaded(now);
        if (refused && !saidSo) {
            LOG.warn("The server is overloaded with {} matches, and refuses new ones until it keeps up", running);
        }
        saidSo = refused;
        return !refused && starts.take(now);
    }
}
