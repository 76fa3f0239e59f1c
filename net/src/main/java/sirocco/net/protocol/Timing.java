package sirocco.net.protocol;

import sirocco.core.config.Config;
import sirocco.core.loop.Clock;

/** The times that server and client must agree on. */
public final class Timing {
    public static final long MILLISECOND = 1_000_000L;
    public static final long SECOND = Clock.NANOS_PER_SECOND;

    /** New ticks in each of the server's packets, which makes 60 packets a second. */
    public static final int TICKS_PER_PACKET = 2;

    /** Ticks by which a client aims to have each input at the server before its tick is sealed. */
    public static final int JITTER_BUFFER = 2;

    /**
     * The view lag that every player starts with, and keeps on a clean local link at 30 frames a second or more. So the
     * frame rate does not enter the match.
     */
    public static final int LEAST_VIEW_LAG = 9;

    /** How far ahead of the server's clock an input may be. */
    public static final int MAX_INPUT_LEAD = 96;

    /** The longest outage after which a player gets their slot back. */
    public static final int HOLD_SECONDS = 60;

    /** How long the slot is held for that, with the time that it takes to get back in. */
    public static final long HOLD_NANOS = (HOLD_SECONDS + 2) * SECOND;

    /** The longest that either end of a link stays silent while it runs. */
    public static final long KEEPALIVE_INTERVAL = SECOND / 4;

    /** A seat whose player was heard this lately is not given to another run of the game. */
    public static final long SEAT_IN_USE_NANOS = 3 * KEEPALIVE_INTERVAL;

    private Timing() {}

    /** A span of time in ticks. */
    public static double ticks(long nanos) {
        return (double) nanos * Config.TICK_RATE / SECOND;
    }

    /** The whole ticks in a span of time, exactly. */
    public static long wholeTicks(long nanos) {
        return nanos / SECOND * Config.TICK_RATE + nanos % SECOND * Config.TICK_RATE / SECOND;
    }

    /** The shortest span that holds so many whole ticks. */
    public static long nanos(long ticks) {
        long rest = ticks % Config.TICK_RATE * SECOND;
        return ticks / Config.TICK_RATE * SECOND + (rest + Config.TICK_RATE - 1) / Config.TICK_RATE;
    }
}
