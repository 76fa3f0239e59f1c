package sirocco.net.server;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.io.UserError;
import sirocco.core.loop.Clock;
import sirocco.core.match.MatchSetup;
import sirocco.core.query.BotPlans;
import sirocco.core.session.Ending;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.net.admin.HouseRules;
import sirocco.net.match.MatchListener;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.Refusals;
import sirocco.net.protocol.Takeover;
import sirocco.net.protocol.Timing;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.replay.ReplayWriter;
import sirocco.net.rotation.MatchLoader;
import sirocco.net.sealing.BotPlanRelay;
import sirocco.net.stats.Results;
import sirocco.net.stats.ServerCounters;
import sirocco.net.stats.ServerLoad;
import sirocco.net.stats.ServerStats;
import sirocco.net.transport.MemoryNetwork;
import sirocco.net.transport.Network;

/**
 * Rooms behind endpoints. It has no thread of its own: {@link Workers} drive it, or a caller that wants every run alike
 * calls {@link #step}.
 */
public final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);

    /** A running match that has not been stepped for this long is stuck. */
    private static final long STUCK_NANOS = 5 * Timing.SECOND;

    /** Whom a server is for. */
    public enum Purpose {
        /** The person whose program it is part of: it starts when they come, and ends when they quit. */
        EMBEDDED,
        /** Anyone: bots play on while nobody is there, and with no bots it sleeps. */
        DEDICATED
    }

    private final MatchLoader loader;
    private final List<MatchOptions> rotation;
    private final Purpose purpose;
    private final Clock clock;
    private final @Nullable ReplayFolder replays;
    private final List<Room> rooms;
    private final int threads;
    private final ServerLoad load;
    private final ServerCounters counters = new ServerCounters();
    private final Results results = new Results();
    private final BotPlanRelay botPlans = new BotPlanRelay();
    private final ServerNetwork network = new ServerNetwork(this);
    private final Admission admission;
    private final HostEntrance hostEntrance = new HostEntrance();
    private volatile @Nullable ReplayWriter newestReplay;
    private volatile boolean draining;
    private volatile @Nullable UserError loadFailure;

    /**
     * @param defaults the map and the data of a match that names none
     * @param rotation what each room plays in turn, room N from the Nth on; the seed is the first one's
     * @param replays where every match is recorded, or null
     */
    public Server(
            MatchResources defaults,
            List<MatchOptions> rotation,
            Purpose purpose,
            int matches,
            Clock clock,
            @Nullable ReplayFolder replays) {
        if (matches < 1 || matches > Greeting.MAX_MATCHES) {
            throw new UserError("A server runs from 1 to " + Greeting.MAX_MATCHES + " matches, not " + matches + ".");
        }
        this.loader = new MatchLoader(defaults);
        this.rotation = List.copyOf(rotation);
        this.purpose = purpose;
        this.replays = replays;

        threads = Math.min(matches, Runtime.getRuntime().availableProcessors());
        load = new ServerLoad(threads);
        long origin = clock.nanos();
        this.clock = () -> clock.nanos() - origin;
        rooms = IntStream.rangeClosed(1, matches)
                .mapToObj(number -> new Room(this, number))
                .toList();
        admission = new Admission(this, rooms);
    }

    /** Opens the way in for the host, and returns its address on that network. */
    public InetSocketAddress admitHost(MemoryNetwork memory) {
        return network.admitHost(memory);
    }

    /**
     * Opens the server to others, and returns each address that they can join.
     *
     * @throws UserError if the address cannot be listened on
     */
    public List<InetSocketAddress> listen(Network lan, Hosting hosting) {
        admission.change(rules -> rules.withDoor(!hosting.password().isEmpty(), hosting.seatsPerAddress()));
        return network.listen(lan, hosting);
    }

    /** Who may come in and speak. A change gives another instance. */
    public HouseRules houseRules() {
        return admission.rules();
    }

    /** Takes on the bans, the mutes and the limit on seats of the host before. */
    public void adopt(HouseRules rules) {
        admission.change(own -> rules.withDoor(own.locked(), rules.seatsPerAddress()));
    }

    /** Goes on where another host left off. Call it before {@link #listen}. */
    public void takeOver(Takeover takeover) {
        network.succeed(takeover.lineage());
        adopt(takeover.succession().houseRules());
        rooms.get(0).takeOver(takeover);
    }

    /** How many people are with this host just now, the host included. */
    public int peopleHeard() {
        return rooms.get(0).succession().heardLately();
    }

    public HostEntrance hostEntrance() {
        return hostEntrance;
    }

    /** Says how every room goes from match to match. Call it before the first step. */
    public void follow(RoomRules rules) {
        rooms.forEach(room -> room.flow().follow(rules));
    }

    /** Has a room, from 1, carry out an order. A map that cannot be loaded is reported and changes nothing. */
    public void order(int room, Request.HostOrder order) {
        Room ordered = rooms.get(room - 1);
        ordered.submit(() -> ordered.flow().carryOut(order));
    }

    /** Why a room could not load its first match, or null. */
    public @Nullable UserError loadFailure() {
        return loadFailure;
    }

    /** Runs all that is due, on the caller's thread. */
    public void step() {
        long began = now();
        boolean more = pass(0);
        // On a clock that runs meanwhile, an overloaded server would never be done.
        while (more && now() - began < Timing.nanos(1)) {
            more = pass(0);
        }
    }

    /** Lets the running matches finish, and starts no more. Only those who hold a place may still come in. */
    public void drain() {
        draining = true;
    }

    /** Whether it drains, and has no match or no person left to wait for. */
    public boolean drained() {
        return draining && (results.running() == 0 || people() == 0);
    }

    /** Those who play, watch, are on their way in or have their place held. */
    public int people() {
        return total(room -> room.expected() + room.people().spectators());
    }

    /** Whether every running match is being stepped. */
    public boolean healthy() {
        return rooms.stream().allMatch(room -> room.match() == null || now() - room.steppedAt() < STUCK_NANOS);
    }

    public ServerStats figures() {
        return new ServerStats(
                results.running(),
                rooms.size(),
                total(room -> room.people().players()),
                total(room -> room.people().spectators()),
                total(Room::bots),
                results.count(),
                counters.failed.sum(),
                load.ticks(),
                load.lateTicks(),
                counters.rejected.sum(),
                load.busy(),
                load.overloaded(now()),
                draining);
    }

    /** The matches that have ended, oldest first. Past {@value Results#KEPT} the oldest are left out. */
    public List<Summary> summaries() {
        return results.newest();
    }

    public void tellOfMatches(MatchListener listener) {
        results.tell(listener);
    }

    /** The file of the match that began last. */
    public Optional<Path> replay() {
        return Optional.ofNullable(newestReplay).flatMap(ReplayWriter::saved);
    }

    /** Copies what the bots were last seen to be doing. */
    public void readPlans(BotPlans into) {
        botPlans.read(into);
    }

    /** Ends every match, tells everyone why, and frees the port. Whatever drives the server must have stopped. */
    @Override
    public void close() {
        close(purpose == Purpose.EMBEDDED ? Refusals.HOST_QUIT : Refusals.CLOSING);
    }

    /** Closes, and has the guests go on under one of them. */
    public void handOver() {
        close(Refusals.HANDED_OVER);
    }

    /** Closes, and has the guests go to the other host that this one has met. */
    public void merge() {
        close(Refusals.MERGED);
    }

    private void close(Ending ending) {
        draining = true;
        rooms.forEach(room -> room.close(ending));
        network.close();
    }

    // For the workers.

    int threads() {
        return threads;
    }

    /** Steps each room once, from a worker's own share of them on, and returns whether any has more to do. */
    boolean pass(int worker) {
        load.watch(now());
        if (worker == 0) {
            network.advertise();
        }
        boolean more = false;
        int first = worker * rooms.size() / threads;
        for (int i = 0; i < rooms.size(); i++) {
            Room room = rooms.get((first + i) % rooms.size());
            more |= room.awake() && room.step();
        }
        return more;
    }

    boolean awake() {
        for (int i = 0; i < rooms.size(); i++) {
            if (rooms.get(i).awake()) {
                return true;
            }
        }
        return false;
    }

    // For the endpoints.

    ServerNetwork network() {
        return network;
    }

    List<Room> rooms() {
        return rooms;
    }

    Admission admission() {
        return admission;
    }

    // For the rooms.

    long now() {
        return clock.nanos();
    }

    MatchLoader loader() {
        return loader;
    }

    List<MatchOptions> rotation() {
        return rotation;
    }

    void failedToLoad(int room, UserError failure) {
        if (purpose == Purpose.DEDICATED) {
            LOG.warn("Match {} cannot start. {}", room, failure.getMessage());
        }
        loadFailure = failure;
    }

    /** Whether its game can outlive it: a person hosts it, and others can join. */
    boolean hasSuccessors() {
        return purpose == Purpose.EMBEDDED && network.listening();
    }

    ServerLoad load() {
        return load;
    }

    ServerCounters counters() {
        return counters;
    }

    Results results() {
        return results;
    }

    BotPlanRelay botPlans() {
        return botPlans;
    }

    boolean draining() {
        return draining;
    }

    /** Whether such a match runs while no person is in it. */
    boolean playsAlone(MatchOptions options) {
        return purpose == Purpose.DEDICATED && options.bots() > 0;
    }

    boolean mayStartMatch() {
        return load.admits(now(), results.running());
    }

    @Nullable
    ReplayWriter record(MatchResources resources, MatchSetup setup) {
        ReplayWriter recorder = replays == null ? null : replays.record(resources, setup);
        newestReplay = recorder;
        return recorder;
    }

    int total(ToIntFunction<Room> figure) {
        return rooms.stream().mapToInt(figure).sum();
    }
}
