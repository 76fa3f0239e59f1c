package sirocco.net.sealing;

import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Timing;

/** Measures how old the picture on a player's screen can be, and holds their claims to that. */
public final class LagGauge {
    /** The ticks that an honest client holds back to ride out loss, beyond what the server can measure. */
    private static final int DISPLAY_MARGIN = 8;

    /** The limit falls a tick for each so many packets, and a claim may trail it by so many ticks. */
    private static final int PACKETS_PER_FALL = 16;

    private static final int TOLERANCE = 4;

    /** The least ticks between two changes, so that a player cannot pick a lag for each shot. */
    private static final int CHANGE_INTERVAL = 12;

    private double lead;
    private int limit = Timing.LEAST_VIEW_LAG;
    private int packets;
    private int claimed = Timing.LEAST_VIEW_LAG;
    private int sealed = Timing.LEAST_VIEW_LAG;
    private int ticksSinceChange;

    /** The most that may be claimed. The client is told it, so an honest one is never rejected. */
    public int limit() {
        return limit;
    }

    /** Notes a packet whose newest input was so many ticks ahead of the clock. */
    public void measure(Link link, double ticksAhead) {
        lead += (Math.max(0, ticksAhead) - lead) / 16;
        double measured = Timing.ticks(link.roundTrip() + 2 * link.roundTripSpread()) + lead + DISPLAY_MARGIN;
        int fallen = ++packets % PACKETS_PER_FALL == 0 ? limit - 1 : limit;
        limit = Fixed.clamp(Math.max(fallen, (int) Math.ceil(measured)), Timing.LEAST_VIEW_LAG, Config.MAX_VIEW_LAG);
    }

    /** Takes a claim, unless it is more than was measured. */
    public boolean claim(int ticks) {
        if (ticks > limit + TOLERANCE) {
            return false;
        }
        claimed = ticks;
        return true;
    }

    /** Whether {@link #sealed} has a new value for the next tick. It is asked once a tick. */
    public boolean changes() {
        int granted = Math.min(claimed, limit);
        if (++ticksSinceChange < CHANGE_INTERVAL || granted == sealed) {
            return false;
        }
        sealed = granted;
        ticksSinceChange = 0;
        return true;
    }

    public int sealed() {
        return sealed;
    }
}
