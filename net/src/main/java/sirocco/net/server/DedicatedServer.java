package sirocco.net.server;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.loop.Clock;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.RoomRules;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.transport.UdpNetwork;

/** A server with no window: many matches on a pool of threads, behind one UDP port. */
public final class DedicatedServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DedicatedServer.class);
    private static final long STATUS_SECONDS = 10;

    private final Server server;
    private final @Nullable ReplayFolder replays;
    private final int port;
    private final Workers workers;
    private final Thread reporter = new Thread(this::report, "status");
    private final CountDownLatch closing = new CountDownLatch(1);

    private DedicatedServer(Server server, @Nullable ReplayFolder replays, int port) {
        this.server = server;
        this.replays = replays;
        this.port = port;
        this.workers = new Workers(server);
        reporter.setDaemon(true);
        reporter.start();
    }

    /**
     * Starts listening, and running matches. With no bots a match waits for its first person.
     *
     * @param rotation what is played in turn; match N begins with the Nth
     * @param matches the most that run at once; match N begins with the seed plus N - 1
     * @param home holds {@code replays/}; with null nothing is recorded
     * @throws UserError if a map or its data cannot be loaded, or the port cannot be listened on
     */
    public static DedicatedServer start(
            MatchResources resources,
            List<MatchOptions> rotation,
            RoomRules room,
            Hosting hosting,
            int matches,
            @Nullable Path home) {
        // A mistake in the last map is reported now, and not when its turn comes.
        List<MatchResources> loaded = rotation.stream().map(resources::forMatch).toList();
        ReplayFolder replays = home == null ? null : new ReplayFolder(home.resolve("replays"));
        try {
            Server server = new Server(resources, rotation, Server.Purpose.DEDICATED, matches, Clock.SYSTEM, replays);
            server.follow(room);
            // This also surveys the first map for the bots, so that its match begins as soon as the server listens.
            BotMatch.warmUp(loaded.get(0));
            return new DedicatedServer(
                    server,
                    replays,
                    server.listen(new UdpNetwork(), hosting).get(0).getPort());
        } catch (RuntimeException e) {
            if (replays != null) {
                replays.close();
            }
            throw e;
        }
    }

    public int port() {
        return port;
    }

    public ServerStats figures() {
        return server.figures();
    }

    /** Whether it is open, and no match is stuck. */
    public boolean healthy() {
        return closing.getCount() > 0 && server.healthy();
    }

    /** Lets the running matches finish, and starts no more. One that has no limits ends when its people have left. */
    public void drain() {
        LOG.info(
                "Draining: {} matches may finish, and no new one starts",
                figures().matches());
        server.drain();
    }

    public boolean drained() {
        return server.drained();
    }

    /** The matches that have ended, oldest first. After {@link #close} that is all of them. */
    public List<Summary> summaries() {
        return server.summaries();
    }

    /** Ends every match, tells its people why, and finishes the replays. */
    @Override
    public synchronized void close() {
        closing.countDown();
        workers.close();
        server.close();
        if (replays != null) {
            replays.close();
        }
    }

    /** Logs the status line whenever there is something new in it. */
    private void report() {
        String last = "";
        try {
            while (!closing.await(STATUS_SECONDS, TimeUnit.SECONDS)) {
                String line = figures().line();
                if (!line.equals(last)) {
                    LOG.info("{}", line);
                }
                last = line;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
