package sirocco.net.stats;

import java.util.concurrent.atomic.LongAdder;

/** Totals that all of a server's threads add to. */
public final class ServerCounters {
    /** Packets thrown away as malformed, false or too fast. */
    public final LongAdder rejected = new LongAdder();

    /** Matches that were ended by an error. */
    public final LongAdder failed = new LongAdder();
}
