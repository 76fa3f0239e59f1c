package sirocco.net.server;

import java.util.concurrent.atomic.LongAdder;

/** Totals that all of a server's threads add to. */
final class ServerCounters {
    /** Packets thrown away as malformed, false or too fast. */
    final LongAdder rejected = new LongAdder();

    /** Matches that were ended by an error. */
    final LongAdder failed = new LongAdder();
}
