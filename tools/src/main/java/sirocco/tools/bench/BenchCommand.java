package sirocco.tools.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.cli.Cli;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.Output;
import sirocco.app.wiring.Simulations;
import sirocco.net.match.MatchResources;

/** {@code bench}. */
@Command(name = "bench", description = "Measures logic and the network, beside the peer where it is installed.")
public final class BenchCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(BenchCommand.class);
    private static final int PEER_WARM_UP_SECONDS = 60;
    private static final int NETWORK_SECONDS = 60;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = Length.class,
            description = "Game time measured after the warm-up. Default: ${DEFAULT-VALUE}.")
    private int seconds = 300;

    @Option(
            names = "--peer",
            paramLabel = "DIR",
            description = "Where tools/peer/install.sh put OpenArena's server. Default: ${DEFAULT-VALUE}.")
    private Path peerFolder = Path.of("out", "peer");

    @Option(
            names = "--only",
            paramLabel = "PART",
            split = ",",
            description = "Measures just these parts: logic, network, matches. Default: all.")
    private Set<Part> parts = EnumSet.allOf(Part.class);

    @Option(
            names = "--matches",
            paramLabel = "N",
            converter = Matches.class,
            description = "How many matches to run at once, in real time. Default: ${DEFAULT-VALUE}.")
    private int matches = 50;

    @Mixin
    private Output output = new Output();

    static final class Length extends FlagConverters.Whole {
        Length() {
            super(1, 3_600);
        }
    }

    static final class Matches extends FlagConverters.Whole {
        Matches() {
            super(2, 1_000);
        }
    }

    enum Part {
        LOGIC,
        NETWORK,
        MATCHES
    }

    /** {@code ratio} is our CPU time over the peer's. */
    private record PeerFigures(double cpuPerGameSecond, double ratio) {}

    private record Result(
            LogicBench.@Nullable Figures logic,
            @Nullable PeerFigures peer,
            NetworkBench.@Nullable Figures network,
            CrowdBench.@Nullable Result matches) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        MatchResources arena = new Simulations().arena(null);
        Path scratch = Files.createTempDirectory("sirocco-bench");
        try {
            Result result = measure(arena, scratch);
            output.print(result, text(result));
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        return Cli.SUCCESS;
    }

    private Result measure(MatchResources arena, Path scratch) throws IOException, InterruptedException {
        LogicBench.Figures logic = begins(Part.LOGIC) ? new LogicBench(arena).measure(seconds, scratch) : null;
        return new Result(
                logic,
                logic == null ? null : measurePeer(logic, scratch),
                begins(Part.NETWORK)
                        ? new NetworkBench(arena, Math.min(seconds, NETWORK_SECONDS)).measure(scratch)
                        : null,
                begins(Part.MATCHES) ? new CrowdBench(arena).measure(matches, scratch) : null);
    }

    private boolean begins(Part part) {
        if (parts.contains(part)) {
            LOG.info("Measuring {}", part.name().toLowerCase(Locale.ROOT));
        }
        return parts.contains(part);
    }

    private String text(Result result) {
        return (result.logic == null ? "" : result.logic.text() + text(result.peer))
                + (result.network == null ? "" : result.network.text())
                + (result.matches == null ? "" : result.matches.text());
    }

    private @Nullable PeerFigures measurePeer(LogicBench.Figures ours, Path scratch)
            throws IOException, InterruptedException {
        OpenArenaServer peer = new OpenArenaServer(peerFolder);
        if (!peer.installed()) {
            return null;
        }
        LOG.info("Measuring the peer");
        double cpu = peer.cpuPerGameSecond(PEER_WARM_UP_SECONDS, seconds, scratch);
        return new PeerFigures(cpu, ours.cpuPerGameSecond() / cpu);
    }

    private String text(@Nullable PeerFigures peer) {
        return peer == null
                ? "No peer in " + peerFolder + "; tools/peer/install.sh fetches it.\n"
                : String.format(
                        Locale.ROOT,
                        "OpenArena, 20 bots at 125 Hz: %.4f CPU seconds a game second; ours is %.2f of it%n",
                        peer.cpuPerGameSecond,
                        peer.ratio);
    }
}
