package sirocco.app.fleet;

import java.util.List;
import sirocco.net.stats.ServerStats;

/** A server's figures under the names that Prometheus knows them by. */
public final class ServerMetrics {
    private ServerMetrics() {}

    public static List<Metric> of(ServerStats now) {
        return List.of(
                new Metric("matches", "Matches that run now.", now.matches()),
                new Metric("match_capacity", "The most matches that run at once.", now.capacity()),
                new Metric("players", "People who play.", now.players()),
                new Metric("spectators", "People who watch.", now.spectators()),
                new Metric("bots", "Bots that play.", now.bots()),
                new Metric("matches_finished_total", "Matches that have ended.", now.finishedMatches()),
                new Metric(
                        "matches_failed_total", "Matches that were ended by an error.", (double) now.failedMatches()),
                new Metric("ticks_total", "Ticks sealed, in all matches.", (double) now.ticks()),
                new Metric(
                        "late_ticks_total", "Ticks that started more than one tick behind.", (double) now.lateTicks()),
                new Metric("rejected_packets_total", "Packets thrown away as malformed, false or too fast.", (double)
                        now.rejectedPackets()),
                new Metric("busy_ratio", "The share of the time that the match threads work.", now.busy()),
                new Metric("overloaded", "1 while new matches are refused.", now.overloaded() ? 1 : 0),
                new Metric("draining", "1 while the server waits for its matches to end.", now.draining() ? 1 : 0));
    }
}
