package sirocco.tools.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.loop.Clock;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.MatchOptions;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.server.BotMatch;

/** What logic costs: a server's tick with its bots, a client's rollback and a ray. */
final class LogicBench {
    /** Game time before anything is measured. It takes the compiler several seconds of real time to finish. */
    static final int WARM_UP_SECONDS = 1_800;

    private static final int SEED = 7;
    private static final List<Integer> PLAYER_COUNTS = List.of(5, 10, 15, 20);
    private static final int GROWTH_SECONDS = 60;

    /** The ticks that a client predicts at a round trip of 100 ms. */
    private static final int ROLLBACK_TICKS = 12;

    private static final int ROLLBACKS = 6_000;
    private static final int RAYS = 1 << 14;
    private static final int RAY_ROUNDS = 100;
    private static final int RAY_RANGE = Fixed.of(150);
    private static final int RAY_PITCH = Angle.degrees(10);

    private final MatchResources arena;
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /**
     * @param cpuPerGameSecond of the whole process, so that the compiler, the collector and the recording count
     * @param tickUs on the wall clock
     * @param tickUsByPlayers mean CPU time
     */
    record Figures(
            double cpuPerGameSecond,
            Spread tickUs,
            double bytesPerTick,
            SortedMap<Integer, Double> tickUsByPlayers,
            double rollbackUs,
            double rayUs,
            long raysPerSecond) {

        String text() {
            return String.format(
                    Locale.ROOT,
                    "20 bots at 120 Hz: %.4f CPU seconds a game second%n"
                            + "tick: p50 %.1f us, p99 %.1f, max %.1f; %.2f bytes allocated%n"
                            + "mean tick in us, by players: %s%n"
                            + "rollback of %d ticks: %.1f us%n"
                            + "ray: %.3f us, %d a second%n",
                    cpuPerGameSecond,
                    tickUs.p50,
                    tickUs.p99,
                    tickUs.max,
                    bytesPerTick,
                    tickUsByPlayers,
                    ROLLBACK_TICKS,
                    rollbackUs,
                    rayUs,
                    raysPerSecond);
        }
    }

    record Spread(double p50, double p99, double max) {}

    LogicBench(MatchResources arena) {
        this.arena = arena;
    }

    Figures measure(int seconds, Path scratch) {
        Histogram times = new Histogram(TimeUnit.MINUTES.toNanos(1), 3);
        int ticks = seconds * Config.TICK_RATE;
        Duration cpu;
        long bytes;
        try (BotMatch match = match(Config.MAX_PLAYERS, scratch.resolve("bench.replay"))) {
            run(match, WARM_UP_SECONDS * Config.TICK_RATE, times);
            times.reset();
            cpu = processCpu();
            bytes = threads.getCurrentThreadAllocatedBytes();
            run(match, ticks, times);
            bytes = threads.getCurrentThreadAllocatedBytes() - bytes;
            cpu = processCpu().minus(cpu);
        }
        Spread spread = new Spread(
                micros(times.getValueAtPercentile(50)),
                micros(times.getValueAtPercentile(99)),
                micros(times.getMaxValue()));
        double rayNanos = rayNanos();
        return new Figures(
                cpu.toNanos() / 1e9 / seconds,
                spread,
                (double) bytes / ticks,
                growth(times),
                micros(rollbackNanos()),
                Math.round(rayNanos) / 1e3,
                Math.round(1e9 / rayNanos));
    }

    private SortedMap<Integer, Double> growth(Histogram times) {
        SortedMap<Integer, Double> growth = new TreeMap<>();
        for (int players : PLAYER_COUNTS) {
            try (BotMatch match = match(players, null)) {
                int ticks = GROWTH_SECONDS * Config.TICK_RATE;
                long start = threads.getCurrentThreadCpuTime();
                run(match, ticks, times);
                growth.put(players, micros((threads.getCurrentThreadCpuTime() - start) / ticks));
            }
        }
        return growth;
    }

    /** The median of restoring a full match and running one player ahead, as a client does for each sealed tick. */
    private long rollbackNanos() {
        Histogram times = new Histogram(TimeUnit.MINUTES.toNanos(1), 3);
        try (BotMatch match = match(Config.MAX_PLAYERS, null);
                Simulation predicted =
                        arena.simulations().logic(match.simulation().setup())) {
            for (int i = 0; i < ROLLBACKS; i++) {
                long input = match.step().inputs[0];
                long start = Clock.SYSTEM.nanos();
                predicted.state().copyFrom(match.simulation().state());
                for (int tick = 0; tick < ROLLBACK_TICKS; tick++) {
                    predicted.predict(0, input);
                }
                times.recordValue(Clock.SYSTEM.nanos() - start);
            }
        }
        return times.getValueAtPercentile(50);
    }

    /** Nearest hits, asked over the bus, from the eyes of bots at play and in random directions near the level. */
    private double rayNanos() {
        Xoshiro random = new Xoshiro(SEED);
        try (BotMatch match = match(Config.MAX_PLAYERS, null)) {
            Vec[] origins = new Vec[RAYS];
            Vec[] directions = new Vec[RAYS];
            for (int i = 0; i < RAYS; i++) {
                match.step();
                origins[i] = match.simulation()
                        .state()
                        .player(i % Config.MAX_PLAYERS)
                        .eye(new Vec());
                directions[i] =
                        new Vec().look(random.nextInt(0, Angle.TURN - 1), random.nextInt(-RAY_PITCH, RAY_PITCH));
            }
            EventBus bus = match.simulation().bus();
            Ray ray = new Ray();
            ray.range = RAY_RANGE;
            long start = threads.getCurrentThreadCpuTime();
            for (int i = 0; i < RAYS * RAY_ROUNDS; i++) {
                ray.origin.set(origins[i % RAYS]);
                ray.direction.set(directions[i % RAYS]);
                bus.ask(Topics.PHYSICS_RAY, ray);
            }
            return (double) (threads.getCurrentThreadCpuTime() - start) / (RAYS * RAY_ROUNDS);
        }
    }

    private BotMatch match(int bots, @Nullable Path replay) {
        return new BotMatch(
                arena,
                new MatchOptions(OptionalLong.of(SEED), MatchRules.unlimited(Mode.TDM), bots, Difficulty.NORMAL),
                replay);
    }

    private static void run(BotMatch match, int ticks, Histogram times) {
        for (int tick = 0; tick < ticks; tick++) {
            long start = Clock.SYSTEM.nanos();
            match.step();
            times.recordValue(Clock.SYSTEM.nanos() - start);
        }
    }

    static Duration processCpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static double micros(long nanos) {
        return Math.round(nanos / 100.0) / 10.0;
    }
}
