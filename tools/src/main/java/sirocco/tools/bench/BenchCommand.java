package sirocco.tools.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.cli.Cli;
import sirocco.app.cli.Flags;
import sirocco.app.cli.Output;
import sirocco.app.wiring.Simulations;
import sirocco.net.match.Arena;

/** {@code bench}. */
@Command(name = "bench", description = "Measures logic and the network, beside the peer where it is installed.")
public final class BenchCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(BenchCommand.class);
    private static final int PEER_WARM_UP_SECONDS = 60;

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

    @Mixin
    private Output output = new Output();

    static final class Length extends Flags.Whole {
        Length() {
            super(1, 3_600);
        }
    }

    /** {@code ratio} is our CPU time over the peer's. */
    private record PeerFigures(double cpuPerGameSecond, double ratio) {}

    private record Result(
            LogicBench.Figures logic, @Nullable PeerFigures peer) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        Arena arena = new Simulations().arena(null);
        Path scratch = Files.createTempDirectory("sirocco-bench");
        try {
            LOG.info("Measuring logic");
            LogicBench.Figures logic = new LogicBench(arena).measure(seconds, scratch);
            PeerFigures peer = measurePeer(logic, scratch);
            output.print(new Result(logic, peer), logic.text() + text(peer));
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        return Cli.SUCCESS;
    }

    private @Nullable PeerFigures measurePeer(LogicBench.Figures ours, Path scratch)
            throws IOException, InterruptedException {
        Peer peer = new Peer(peerFolder);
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
