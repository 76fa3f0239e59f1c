package sirocco.app.command;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.admin.AdminSocket;
import sirocco.app.admin.Administrator;
import sirocco.app.admin.BanFile;
import sirocco.app.admin.ResultsFolder;
import sirocco.app.admin.ServerConsole;
import sirocco.app.cli.SummaryReport;
import sirocco.app.fleet.Agones;
import sirocco.app.fleet.MetricsServer;
import sirocco.app.fleet.ServerMetrics;
import sirocco.app.system.Home;
import sirocco.app.system.Termination;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.session.DedicatedServer;

/** Runs a dedicated server with its bans, results, admin socket and metrics, until something ends it. */
final class ServerRun {
    private static final Logger LOG = LoggerFactory.getLogger(ServerRun.class);
    private static final Duration POLL = Duration.ofMillis(100);

    private final Launch launch;
    private final ServerFlags flags;
    private final Home home;

    record Result(List<SummaryReport> matches, long lateTicks) {
        String text() {
            return matches.stream().map(match -> match.text() + "\n\n").collect(Collectors.joining()) + lateTicks
                    + " late ticks";
        }
    }

    ServerRun(Launch launch, ServerFlags flags, Home home) {
        this.launch = launch;
        this.flags = flags;
        this.home = home;
    }

    Result serve(MatchResources arena, List<MatchOptions> rotation, Hosting hosting) throws InterruptedException {
        OptionalInt agonesPort = Agones.portIn(System.getenv());
        launch.termination.countSignals();
        ReplayFolder replays = flags.noReplays ? null : new ReplayFolder(home.replays(), flags.replayCap());
        ResultsFolder results = new ResultsFolder(home.results(), replays == null ? () -> {} : replays::flush);
        DedicatedServer server =
                new DedicatedServer(arena, rotation, flags.room.rules(rotation), flags.matches, replays);
        Agones agones = null;
        try (results;
                server;
                BanFile bans = new BanFile(home.bans(), server.control())) {
            Administrator admin = new Administrator(server.control(), bans);
            server.tellOfMatches(results);
            server.listen(hosting);
            try (AdminSocket socket = AdminSocket.open(home.admin(), server.port(), admin::answer);
                    MetricsServer metrics = serveMetrics(server)) {
                server.run();
                agones = agonesPort.isPresent() ? new Agones(agonesPort.getAsInt(), server::healthy) : null;
                if (flags.console) {
                    ServerConsole.start(System.in, admin::answer, flags.run.output::printPart);
                }
                launch.loaded();
                awaitEnd(server, admin, agones);
            }
        } finally {
            // Replays and results are whole before Agones hears that the pod may go.
            if (agones != null) {
                agones.close();
            }
        }
        List<Summary> newest = server.summaries();
        List<SummaryReport> played =
                new ArrayList<>(results.first(server.figures().finishedMatches() - newest.size()));
        newest.forEach(summary -> played.add(SummaryReport.of(summary)));
        return new Result(played, server.figures().lateTicks());
    }

    private void awaitEnd(DedicatedServer server, Administrator admin, @Nullable Agones agones)
            throws InterruptedException {
        Termination termination = launch.termination;
        if (flags.drain) {
            termination.allow(Launch.FOREVER);
        }
        long began = System.nanoTime();
        long length = flags.run.length().orElse(Launch.FOREVER).toNanos();
        boolean draining = false;
        while (!admin.wantsStop() && !termination.insisted() && !server.drained()) {
            boolean signalled = termination.requested();
            long left = length - (System.nanoTime() - began);
            if (signalled ? !flags.drain : left <= 0) {
                return;
            }
            if (agones != null && agones.deserted(server.people())) {
                LOG.info("The people of this allocation have left, so the server ends");
                return;
            }
            if (!draining && (signalled || admin.wantsDrain())) {
                draining = true;
                server.drain();
            } else if (signalled) {
                Thread.sleep(POLL.toMillis());
            } else {
                termination.await(Duration.ofNanos(Math.min(left, POLL.toNanos())));
            }
        }
    }

    private @Nullable MetricsServer serveMetrics(DedicatedServer server) {
        if (flags.metricsPort == null) {
            return null;
        }
        MetricsServer metrics = new MetricsServer(
                flags.hosting.bind, flags.metricsPort, () -> ServerMetrics.of(server.figures()), server::healthy);
        LOG.info("Serving /metrics and /healthz on TCP port {}", metrics.port());
        return metrics;
    }
}
