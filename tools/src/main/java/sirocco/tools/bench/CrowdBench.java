package sirocco.tools.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import sirocco.core.config.Config;
import sirocco.core.loop.Clock;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.RoomRules;
import sirocco.net.match.MatchResources;
import sirocco.net.session.DedicatedServer;
import sirocco.net.stats.ServerStats;

/** What many matches cost one process, on the real clock and the real thread pool. It listens on loopback only. */
final class CrowdBench {
    private static final int SEED = 7;
    private static final Hosting LOOPBACK = new Hosting("Bench", "127.0.0.1", 0, "");

    /** For the matches to start one after another, the bots to meet and the compiler to finish. */
    private static final Duration SETTLING = Duration.ofSeconds(30);

    private static final Duration MEASURED = Duration.ofSeconds(30);
    private static final Duration BRIEFLY = Duration.ofSeconds(5);
    private static final double MEBIBYTE = 1 << 20;

    private final MatchResources arena;

    /**
     * @param matches those that ran, which is fewer than were asked for if the server refused some
     * @param latePercent once they have settled
     * @param latePercentFromStart of every tick since the server began
     * @param cores the process's CPU time over the wall clock's
     * @param idleCorePercent of a server with no bots and nobody in it
     */
    record Result(
            int matches,
            double latePercent,
            double latePercentFromStart,
            double cores,
            double heapMibPerMatch,
            double idleCorePercent) {
        String text() {
            return String.format(
                    Locale.ROOT,
                    "%d matches of 20 bots: %.3f%% of ticks late (%.3f%% from the start), %.2f cores, "
                            + "%.2f MiB of heap for each further match%n"
                            + "empty server: %.2f%% of a core%n",
                    matches,
                    latePercent,
                    latePercentFromStart,
                    cores,
                    heapMibPerMatch,
                    idleCorePercent);
        }
    }

    CrowdBench(MatchResources arena) {
        this.arena = arena;
    }

    Result measure(int matches, Path home) throws InterruptedException {
        long heapOfOne;
        try (DedicatedServer server = start(1, Config.MAX_PLAYERS, home)) {
            Thread.sleep(BRIEFLY.toMillis());
            heapOfOne = liveHeap();
        }
        int running;
        double late;
        double lateFromStart;
        double cores;
        double heap;
        try (DedicatedServer server = start(matches, Config.MAX_PLAYERS, home)) {
            Thread.sleep(SETTLING.toMillis());
            ServerStats before = server.figures();
            cores = coresUsedFor(MEASURED);
            ServerStats after = server.figures();
            running = before.matches();
            late = 100.0 * (after.lateTicks() - before.lateTicks()) / (after.ticks() - before.ticks());
            lateFromStart = 100.0 * after.lateTicks() / after.ticks();
            heap = (liveHeap() - heapOfOne) / MEBIBYTE / Math.max(1, after.matches() - 1);
        }
        try (DedicatedServer server = start(matches, 0, home)) {
            Thread.sleep(BRIEFLY.toMillis());
            return new Result(running, late, lateFromStart, cores, heap, 100 * coresUsedFor(BRIEFLY));
        }
    }

    private DedicatedServer start(int matches, int bots, Path home) {
        MatchOptions options =
                new MatchOptions(OptionalLong.of(SEED), MatchRules.unlimited(Mode.TDM), bots, Difficulty.NORMAL);
        return DedicatedServer.start(arena, List.of(options), RoomRules.PLAIN, LOOPBACK, matches, home);
    }

    private static double coresUsedFor(Duration time) throws InterruptedException {
        Duration cpu = LogicBench.processCpu();
        long start = Clock.SYSTEM.nanos();
        Thread.sleep(time.toMillis());
        return (double) LogicBench.processCpu().minus(cpu).toNanos() / (Clock.SYSTEM.nanos() - start);
    }

    private static long liveHeap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
