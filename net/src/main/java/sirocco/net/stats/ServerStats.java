package sirocco.net.stats;

import java.util.Locale;

/**
 * How a server is doing.
 *
 * @param matches those that run now
 * @param capacity the most that it runs at once
 * @param finishedMatches all that have ended, the failed ones included
 * @param lateTicks those that started more than one tick behind the clock
 * @param rejectedPackets those thrown away as malformed, false or too fast
 * @param busy the share of the last half second that its threads spent working
 * @param overloaded whether it refuses new matches
 */
public record ServerStats(
        int matches,
        int capacity,
        int players,
        int spectators,
        int bots,
        int finishedMatches,
        long failedMatches,
        long ticks,
        long lateTicks,
        long rejectedPackets,
        double busy,
        boolean overloaded,
        boolean draining) {

    /** The status line. */
    public String line() {
        return String.format(
                Locale.ROOT,
                "%d of %d matches, %d players, %d spectators, %d bots, %.0f%% busy, %d of %d ticks late, %d packets rejected%s%s",
                matches,
                capacity,
                players,
                spectators,
                bots,
                100 * busy,
                lateTicks,
                ticks,
                rejectedPackets,
                overloaded ? ", overloaded" : "",
                draining ? ", draining" : "");
    }
}
