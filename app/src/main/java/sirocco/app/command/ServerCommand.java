package sirocco.app.command;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.cli.Cli;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.MatchFlags;
import sirocco.app.cli.SummaryReport;
import sirocco.app.fleet.Agones;
import sirocco.app.fleet.MetricsServer;
import sirocco.app.fleet.ServerMetrics;
import sirocco.app.system.Home;
import sirocco.app.wiring.Simulations;
import sirocco.net.match.MatchResources;
import sirocco.net.server.DedicatedServer;

/** {@code server}. It loads no graphics or sound library. */
@Command(name = "server", description = "Runs matches with no window.")
final class ServerCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(ServerCommand.class);
    private static final Duration DRAIN_POLL = Duration.ofMillis(100);

    @Mixin
    private RunFlags run = new RunFlags();

    @Mixin
    private MatchFlags match = MatchFlags.forPeople();

    @Mixin
    private HostingFlags hosting = new HostingFlags();

    @Mixin
    private RoomFlags room = new RoomFlags();

    @Option(
            names = "--matches",
            paramLabel = "N",
            converter = Matches.class,
            description = "Matches behind the one port. Default: 1.")
    private int matches = 1;

    @Option(
            names = "--metrics-port",
            paramLabel = "P",
            converter = FlagConverters.Port.class,
            description = "Serve /metrics for Prometheus, and /healthz, on this TCP port.")
    private @Nullable Integer metricsPort;

    @Option(names = "--drain", description = "On SIGTERM, take no more players and let the matches finish.")
    private boolean drain;

    private final Launch launch;

    private record Result(List<SummaryReport> matches, long lateTicks) {}

    static final class Matches extends FlagConverters.Whole {
        Matches() {
            super(1, 250);
        }
    }

    ServerCommand(Launch launch) {
        this.launch = launch;
    }

    @Override
    public Integer call() throws InterruptedException {
        Home home = run.home();
        launch.begin(home, new Result(List.of(), 0));
        OptionalInt agonesPort = Agones.portIn(System.getenv());
        MatchResources arena = new Simulations().arena(match.data());
        DedicatedServer server = DedicatedServer.start(
                arena,
                match.rotation(),
                room.rules(match.rotation()),
                hosting.hosting("Sirocco server"),
                matches,
                home.root());
        // The server closes first, so that its replays are whole before Agones hears that the pod may go.
        try (Agones agones = agonesPort.isPresent() ? new Agones(agonesPort.getAsInt(), server::healthy) : null;
                server;
                MetricsServer metrics = serveMetrics(server)) {
            serve(server);
        }
        List<SummaryReport> played =
                server.summaries().stream().map(SummaryReport::of).toList();
        long late = server.figures().lateTicks();
        run.output.print(
                new Result(played, late),
                played.stream().map(standings -> standings.text() + "\n\n").collect(Collectors.joining()) + late
                        + " late ticks");
        return Cli.SUCCESS;
    }

    private void serve(DedicatedServer server) throws InterruptedException {
        launch.loaded();
        if (drain) {
            launch.termination.allow(Launch.FOREVER);
        }
        if (launch.termination.await(run.length().orElse(Launch.FOREVER)) && drain) {
            server.drain();
            while (!server.drained()) {
                Thread.sleep(DRAIN_POLL.toMillis());
            }
        }
    }

    private @Nullable MetricsServer serveMetrics(DedicatedServer server) {
        if (metricsPort == null) {
            return null;
        }
        MetricsServer metrics =
                new MetricsServer(hosting.bind, metricsPort, () -> ServerMetrics.of(server.figures()), server::healthy);
        LOG.info("Serving /metrics and /healthz on TCP port {}", metrics.port());
        return metrics;
    }
}
