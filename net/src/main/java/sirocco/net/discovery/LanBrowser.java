package sirocco.net.discovery;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.io.UserError;
import sirocco.core.loop.Clock;
import sirocco.core.session.Hosting;
import sirocco.core.session.LanGame;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Timing;
import sirocco.net.protocol.Version;
import sirocco.net.transport.Inbox;
import sirocco.net.transport.Network;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.Malformed;

/** Keeps a list of the games on every attached LAN, each once however many ways lead to it. */
public final class LanBrowser implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LanBrowser.class);
    private static final long QUERY_INTERVAL = Timing.SECOND / 2;
    private static final long FORGET_AFTER = 3 * Timing.SECOND;

    /** Listing the interfaces is slow on some systems, so it is done for one query in so many. */
    private static final int QUERIES_PER_SURVEY = 10;

    private static final int MAX_GAMES = 256;

    private final Network network;
    private final Clock clock;
    private final Version version;
    private final Inbox<InetSocketAddress> inbox = new Inbox<>();
    private final Inbox.Handler<InetSocketAddress> reader = this::read;
    private final Network.Endpoint endpoint;
    private final Network.@Nullable Endpoint ear;
    private final Set<InetSocketAddress> announced = new LinkedHashSet<>();
    private final Map<Long, Sighting> sightings = new LinkedHashMap<>();

    /** A query's nonce is this plus the time that it was sent, so an answer brings its own round trip. */
    private final long nonceBase = SecretKey.randomWord();

    private List<InetAddress> neighbourhood = List.of();
    private List<LanGame> games = List.of();
    private int queries;
    private long queriedAt;

    private record Sighting(LanGame game, long at) {}

    /** @throws UserError if no socket can be opened */
    public LanBrowser(Network network, Clock clock, Version version) {
        this.network = network;
        this.clock = clock;
        this.version = version;
        try {
            endpoint = network.open(new InetSocketAddress(0), this::arrive);
        } catch (IOException e) {
            throw new UserError(
                    "Cannot look for games: " + e.getMessage() + ". Check the firewall's rules for Java.", e);
        }
        ear = listenForAnnouncements();
    }

    /** Asks again when that is due, and returns the games that answer, in the order in which they were found. */
    public List<LanGame> update() {
        long now = clock.nanos();
        inbox.drain(reader);
        if (queries == 0 || now - queriedAt >= QUERY_INTERVAL) {
            // Measured from the last query, so that a frame that took seconds forgets nothing.
            if (sightings.values().removeIf(sighting -> queriedAt - sighting.at() > FORGET_AFTER)) {
                publish();
            }
            query(now);
        }
        return games;
    }

    @Override
    public void close() {
        endpoint.close();
        if (ear != null) {
            ear.close();
        }
    }

    private Network.@Nullable Endpoint listenForAnnouncements() {
        try {
            return network.share(Greeting.ANNOUNCEMENT_PORT, this::arrive);
        } catch (IOException e) {
            LOG.debug("Only games on the usual ports can be found", e);
            return null;
        }
    }

    private void arrive(InetSocketAddress from, byte[] data, int length) {
        inbox.add(from, clock.nanos(), data, length);
    }

    private void query(long now) {
        if (queries++ % QUERIES_PER_SURVEY == 0) {
            neighbourhood = network.neighbourhood(new InetSocketAddress(0).getAddress());
        }
        queriedAt = now;
        byte[] query = new Greeting.Query(nonceBase + clock.nanos()).toBytes();
        announced.forEach(server -> endpoint.send(server, query, query.length));
        announced.clear();
        for (InetAddress address : neighbourhood) {
            for (int port = 0; port < Greeting.QUERIED_PORTS; port++) {
                endpoint.send(new InetSocketAddress(address, Hosting.DEFAULT_PORT + port), query, query.length);
            }
        }
    }

    private void read(InetSocketAddress from, long arrival, byte[] data, int offset, int length) {
        try {
            Greeting greeting = Greeting.read(new BitReader().open(data, offset, length));
            if (greeting instanceof Greeting.Info info) {
                note(info, Network.text(from), arrival);
            } else if (greeting instanceof Greeting.Announcement
                    && length >= Greeting.REQUEST_BYTES
                    && announced.size() < MAX_GAMES) {
                announced.add(from);
            }
        } catch (Malformed expected) {
            // Anything on the LAN may answer a broadcast.
        }
    }

    private void note(Greeting.Info info, String address, long arrival) {
        long roundTrip = arrival - (info.nonce() - nonceBase);
        Sighting known = sightings.get(info.server());
        // A game keeps the address that it was first found at, for as long as it answers there.
        boolean wanted = known == null
                ? sightings.size() < MAX_GAMES
                : known.game().address().equals(address);
        if (wanted && roundTrip >= 0 && roundTrip < FORGET_AFTER) {
            sightings.put(info.server(), new Sighting(describe(info, address, roundTrip), arrival));
            publish();
        }
    }

    private LanGame describe(Greeting.Info info, String address, long roundTrip) {
        return new LanGame(
                address,
                info.name(),
                info.version().nameBeside(version),
                info.version().equals(version),
                info.locked(),
                info.mode(),
                info.map(),
                info.matches(),
                info.people(),
                info.bots(),
                (int) (roundTrip / Timing.MILLISECOND));
    }

    private void publish() {
        games = sightings.values().stream().map(Sighting::game).toList();
    }
}
