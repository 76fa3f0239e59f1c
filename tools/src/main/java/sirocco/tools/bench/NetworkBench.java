package sirocco.tools.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.data.DataFiles;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.Replay;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.replay.Rerun;
import sirocco.net.transport.SimulatedLan;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.InputCoder;
import sirocco.net.wire.TickCoder;

/** What the network costs, with 20 whole clients on a simulated LAN. The clock is injected, so every run is the same. */
public final class NetworkBench {
    private static final int SEED = 7;

    /** Fast enough that the aim differs on every tick. */
    private static final int FRAMES_PER_SECOND = 144;

    private static final int SETTLING_SECONDS = 4;

    private final MatchResources arena;
    private final int seconds;

    /**
     * @param replayKbPerMinute without the header, which holds the level and the data files
     * @param delay on the clean link
     */
    public record Figures(
            Coding coding, Traffic clean, Traffic rough, int largestDatagram, Delay delay, double replayKbPerMinute) {
        String text() {
            return String.format(
                    Locale.ROOT,
                    "input: %.2f bytes a player a tick, at most %.2f; idle, %d bit%n"
                            + "20-player tick: %.1f bytes; largest datagram: %d bytes%n"
                            + "client on a clean link: %s%n"
                            + "client at 150 ms +-30 with 10%% loss: %s%n"
                            + "ticks until an input is broadcast: at most %.1f if on time; from any arrival, p50 %.1f, max %.1f%n"
                            + "replay: %.0f kB a minute%n",
                    coding.meanInputBytes,
                    coding.largestInputBytes,
                    coding.idleBits,
                    coding.meanTickBytes,
                    largestDatagram,
                    clean.text(),
                    rough.text(),
                    delay.onTimeMax,
                    delay.median,
                    delay.max,
                    replayKbPerMinute);
        }
    }

    /** The size of the inputs that the server sealed. */
    public record Coding(double meanInputBytes, double largestInputBytes, int idleBits, double meanTickBytes) {}

    /** The busiest client's kilobytes a second, IP and UDP headers included, and the desyncs of all. */
    public record Traffic(double downKbPerSecond, double upKbPerSecond, int desyncs) {
        String text() {
            return String.format(
                    Locale.ROOT, "%.1f kB/s down, %.1f up, %d desyncs", downKbPerSecond, upKbPerSecond, desyncs);
        }
    }

    /**
     * Ticks from an input's arrival to its broadcast. A packet holds several inputs, and all but its first are early.
     *
     * @param onTimeMax counted from the start of the jitter buffer, for those that are there by then
     */
    public record Delay(double onTimeMax, double median, double max) {}

    public NetworkBench(MatchResources arena, int seconds) {
        this.arena = arena;
        this.seconds = seconds;
    }

    /** Measures, with a folder to record in. */
    public Figures measure(Path scratch) throws IOException {
        InputTimer tap = new InputTimer();
        Traffic clean;
        Path file;
        try (ReplayFolder replays = new ReplayFolder(scratch);
                LanParty party = new LanParty(SEED)) {
            LanParty.Hosted hosted = party.serve(arena, options(), "", 1, replays);
            clean = play(party, hosted, SimulatedLan.Conditions.PERFECT, tap);
            file = hosted.server().replay().orElseThrow();
        }
        Delay delay = tap.delay();
        Traffic rough;
        try (LanParty party = new LanParty(SEED)) {
            rough = play(party, party.serve(arena, options(), "", 1, null), SimulatedLan.Conditions.ROUGH, tap);
        }
        Replay replay = Replay.read(file, arena);
        double minutes = replay.lastTick() / (60.0 * Config.TICK_RATE);
        double replayBytes = Files.size(file) - arena.levelBytes().length - DataFiles.toBytes(arena.content()).length;
        return new Figures(coding(replay), clean, rough, tap.largest(), delay, replayBytes / 1000 / minutes);
    }

    private Traffic play(LanParty party, LanParty.Hosted hosted, SimulatedLan.Conditions link, InputTimer tap) {
        party.lan.wiretap(datagram -> tap.hear(datagram, party.clock.nanos()));
        List<BenchClient> stations = IntStream.range(0, Config.MAX_PLAYERS)
                .mapToObj(i -> party.seat(arena, link, FRAMES_PER_SECOND)
                        .playedBy(new MouseHand(i))
                        .join(hosted.address(), "Player " + i))
                .toList();
        party.run(SETTLING_SECONDS);
        tap.startTiming();
        long[] down = stations.stream()
                .mapToLong(station -> station.computer.bytesDown())
                .toArray();
        long[] up = stations.stream()
                .mapToLong(station -> station.computer.bytesUp())
                .toArray();
        party.run(seconds);
        return new Traffic(
                busiest(i -> stations.get(i).computer.bytesDown() - down[i]),
                busiest(i -> stations.get(i).computer.bytesUp() - up[i]),
                stations.stream()
                        .mapToInt(station -> station.status.graph.desyncs)
                        .sum());
    }

    private double busiest(IntToLongFunction bytes) {
        return IntStream.range(0, Config.MAX_PLAYERS).mapToLong(bytes).max().orElseThrow() / 1000.0 / seconds;
    }

    private Coding coding(Replay replay) {
        InputCoder[] coders =
                Stream.generate(InputCoder::new).limit(Config.MAX_PLAYERS).toArray(InputCoder[]::new);
        TickCoder whole = new TickCoder();
        IntSummaryStatistics inputBits = new IntSummaryStatistics();
        IntSummaryStatistics tickBytes = new IntSummaryStatistics();
        BitWriter out = new BitWriter();
        try (Rerun rerun = new Rerun(replay, arena.simulations())) {
            while (rerun.step()) {
                for (int slot = 0; slot < coders.length; slot++) {
                    coders[slot].write(out.clear(), rerun.tick().inputs[slot]);
                    inputBits.accept(out.bitLength());
                }
                whole.write(out.clear(), rerun.tick(), 0);
                tickBytes.accept(out.length());
            }
        }
        return new Coding(
                inputBits.getAverage() / 8, inputBits.getMax() / 8.0, inputBits.getMin(), tickBytes.getAverage());
    }

    private static MatchOptions options() {
        return new MatchOptions(OptionalLong.of(SEED), MatchRules.unlimited(Mode.TDM), 0, Difficulty.NORMAL);
    }
}
