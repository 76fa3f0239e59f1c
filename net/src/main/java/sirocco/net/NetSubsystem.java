package sirocco.net;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.loop.Clock;
import sirocco.core.loop.Time;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.session.SessionContext;
import sirocco.net.session.Sessions;
import sirocco.net.transport.Network;
import sirocco.net.transport.UdpNetwork;

/** Runs one session at a time, as {@link Request}s ask, and shows it as frames, events and a {@link Status}. */
public final class NetSubsystem implements Subsystem {
    private final MatchResources resources;
    private final Clock clock;
    private final Network network;
    private final @Nullable Path home;
    private final boolean threaded;
    private final Status status = new Status();
    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private @Nullable Sessions sessions;
    private boolean stopped;

    private NetSubsystem(
            MatchResources resources, Clock clock, Network network, @Nullable Path home, boolean threaded) {
        this.resources = resources;
        this.clock = clock;
        this.network = network;
        this.home = home;
        this.threaded = threaded;
    }

    /**
     * For a player: the server and the replay index have threads of their own.
     *
     * @param home holds {@code replays/}, {@code logs/} and {@code cache/}; with null nothing is written
     */
    public static NetSubsystem threaded(MatchResources resources, Clock clock, @Nullable Path home) {
        return new NetSubsystem(resources, clock, new UdpNetwork(), home, true);
    }

    /** For captures and tests: all runs inside the frame, so that the same clock gives the same match every time. */
    public static NetSubsystem stepped(MatchResources resources, Clock clock, @Nullable Path home) {
        return stepped(resources, clock, home, new UdpNetwork());
    }

    /** The same on another network, such as a computer of a {@link SimulatedLan}. */
    public static NetSubsystem stepped(MatchResources resources, Clock clock, @Nullable Path home, Network network) {
        return new NetSubsystem(resources, clock, network, home, false);
    }

    @Override
    public String id() {
        return "net";
    }

    /**
     * For a window, before the start. From here on each match waits for the renderer to load its level, and a session
     * can {@link #connect} ahead of the first frame.
     *
     * @param bus the one that it will be started on
     */
    public void openForWindow(EventBus bus) {
        open(bus, true);
    }

    /**
     * Acts on the queued requests and talks to the server, but shows nothing. It never waits.
     *
     * @return whether the session is in, or has failed with an ending in the {@link #status}
     */
    public boolean connect() {
        Sessions opened = Objects.requireNonNull(sessions, "It has not been opened");
        handleRequests(opened);
        return opened.connect();
    }

    @Override
    public void start(Context context) {
        Sessions started = sessions == null ? open(context.bus(), false) : sessions;
        context.on(Topics.SESSION_REQUEST, this::request);
        context.on(Topics.SETTINGS_TAKE_OVER, this::request);
        context.answer(Topics.AI_PLANS, started::readPlans);
    }

    /** Queues a request for the next frame, as {@code session:request} does. */
    public void request(Request request) {
        requests.add(request);
    }

    @Override
    public void update(Time time) {
        if (sessions != null) {
            handleRequests(sessions);
            sessions.update(time);
        }
    }

    /**
     * Leaves the session at once, as {@link Request.HandOver} does. It is for a program that is about to stop, so a
     * way of leaving that the player has chosen and that is still queued comes first.
     */
    public void handOver() {
        if (sessions != null) {
            sessions.handle(requests.stream()
                    .filter(request -> request instanceof Request.Leave || request instanceof Request.HandOver)
                    .findFirst()
                    .orElseGet(Request.HandOver::new));
        }
    }

    @Override
    public void stop() {
        if (sessions != null && !stopped) {
            stopped = true;
            sessions.close();
        }
    }

    public Status status() {
        return status;
    }

    /** The last match that was played or watched, as far as it has gone. It is final once the subsystem has stopped. */
    public Optional<Summary> summary() {
        return sessions == null ? Optional.empty() : sessions.summary();
    }

    /** The file that the running match is recorded in or played from, for a crash report. */
    public Optional<Path> replay() {
        return sessions == null ? Optional.empty() : sessions.replay();
    }

    private Sessions open(EventBus bus, boolean waitsForPicture) {
        sessions = new Sessions(
                SessionContext.of(resources, clock, network, home, threaded, bus, waitsForPicture, status));
        return sessions;
    }

    private void handleRequests(Sessions by) {
        for (Request request = requests.poll(); request != null; request = requests.poll()) {
            by.handle(request);
        }
    }
}
