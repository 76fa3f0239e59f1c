package sirocco.net.session;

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
import sirocco.net.match.MatchListener;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.server.BotMatch;
import sirocco.net.server.Server;
import sirocco.net.server.ServerControl;
import sirocco.net.server.Workers;
import sirocco.net.stats.ServerStats;
import sirocco.net.transport.UdpNetwork;

/** A server with no window: many matches on a pool of threads, behind one UDP port. */
public final class DedicatedServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DedicatedServer.class);
    private static final long STATUS_SECONDS = 10;

    private final Server server;
    private final @Nullable ReplayFolder replays;
    private final Thread reporter = new Thread(this::report, "status");
    private final CountDownLatch closing = new CountDownLatch(1);
    private @Nullable Workers workers;
    private int port;

    /**
     * Loads all that it needs. Nothing happens until it is told to {@link #listen} and to {@link #run}.
     *
     * @param rotation what is played in turn; match N begins with the Nth
     * @param matches the most that run at once; match N begins with the seed plus N - 1
     * @param replays where it records, or null; it closes the folder
     * @throws UserError if a map or its data cannot be loaded
     */
    public DedicatedServer(
            MatchResources resources,
            List<MatchOptions> rotation,
            RoomRules room,
            int matches,
            @Nullable ReplayFolder replays) {
        this.replays = replays;
        MatchResources first = resources.forMatch(rotation.get(0));
        // A mistake in the last map is reported now, and not when its turn comes.
        rotation.stream().skip(1).forEach(resources::forMatch);
        server = new Server(resources, rotation, Server.Purpose.DEDICATED, matches, Clock.SYSTEM, replays);
        server.follow(room);
        // This also surveys the first map for the bots, so that its match begins as soon as the server listens.
        BotMatch.warmUp(first, matches);
    }

    /**
     * All three steps at once.
     *
     * @param home holds {@code replays/}; with null nothing is recorded
     */
    public static DedicatedServer start(
            MatchResources resources,
            List<MatchOptions> rotation,
            RoomRules room,
            Hosting hosting,
            int matches,
            @Nullable Path home) {
        ReplayFolder replays = home == null ? null : new ReplayFolder(home.resolve("replays"));
        try {
            DedicatedServer server = new DedicatedServer(resources, rotation, room, matches, replays);
            server.listen(hosting);
            server.run();
            return server;
        } catch (RuntimeException e) {
            if (replays != null) {
                replays.close();
            }
            throw e;
        }
    }

    public void tellOfMatches(MatchListener listener) {
        server.tellOfMatches(listener);
    }

    /** @throws UserError if the port cannot be listened on */
    public void listen(Hosting hosting) {
        port = server.listen(new UdpNetwork(), hosting).get(0).getPort();
    }

    /** Starts running matches. With no bots a match waits for its first person. */
    public synchronized void run() {
        workers = new Workers(server);
        reporter.setDaemon(true);
        reporter.start();
    }

    public ServerControl control() {
        return new ServerControl(server);
    }

    /** Those who play, watch or have their place held. */
    public int people() {
        return server.people();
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

    /** Lets the running matches finish, and starts no more. */
    public void drain() {
        LOG.info(
                "Draining: {} matches may finish, and no new one starts",
                figures().matches());
        server.drain();
    }

    public boolean drained() {
        return server.drained();
    }

    /** The matches that have ended, oldest first. Of very many, only the newest. */
    public List<Summary> summaries() {
        return server.summaries();
    }

    /** Ends every match, tells its people why, and finishes the replays. */
    @Override
    public synchronized void close() {
        closing.countDown();
        if (workers != null) {
            workers.close();
        }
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
