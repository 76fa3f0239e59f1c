package sirocco.net.server;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import sirocco.core.loop.Clock;
import sirocco.core.session.Ending;
import sirocco.net.protocol.AddressLimit;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.Lineage;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Refusals;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Timing;
import sirocco.net.transport.Network;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Malformed;

/**
 * One endpoint of a server. It answers strangers without remembering them, and hands every other packet to its
 * connection. It runs on the network's thread and never waits for a match.
 */
final class ServerEndpoint implements Network.Receiver {
    /** A cookie is good in the span that it was made in, and in the next. */
    private static final long COOKIE_SPAN = 10 * Timing.SECOND;

    private static final int REMEMBERED_COOKIES = 4096;

    private final Server server;
    private final Clock clock;
    private final boolean forHost;
    private final SecretKey secret = SecretKey.random();
    private final AddressLimit queries = new AddressLimit(120, 30);

    /** A crowd behind one address repeats its hellos until they are answered, and must not starve itself. */
    private final AddressLimit hellos = new AddressLimit(1000, 300);

    /** Each of these is a guess at the password. */
    private final AddressLimit connects = new AddressLimit(120, 30);

    private final Map<InetSocketAddress, Connection> connections = new ConcurrentHashMap<>();
    private final Set<Long> spentCookies = new LinkedHashSet<>();
    private final BitReader in = new BitReader();
    private final BitWriter signed = new BitWriter();
    private volatile Network.@Nullable Endpoint endpoint;

    /** @param forHost whether whoever comes through it is the host, who needs no password */
    ServerEndpoint(Server server, Clock clock, boolean forHost) {
        this.server = server;
        this.clock = clock;
        this.forHost = forHost;
    }

    InetSocketAddress open(Network network, InetSocketAddress address) throws IOException {
        Network.Endpoint opened = network.open(address, this);
        endpoint = opened;
        return opened.address();
    }

    void close() {
        Network.Endpoint opened = endpoint;
        endpoint = null;
        if (opened != null) {
            opened.close();
        }
    }

    void send(InetSocketAddress to, byte[] bytes) {
        Network.Endpoint opened = endpoint;
        if (opened != null) {
            opened.send(to, bytes, bytes.length);
        }
    }

    void forget(Connection connection) {
        connections.remove(connection.link.peer(), connection);
    }

    @Override
    public void receive(InetSocketAddress from, byte[] data, int length) {
        long now = clock.nanos();
        Network.Endpoint opened = endpoint;
        if (!Greeting.begins(data, 0, length)) {
            Connection connection = connections.get(from);
            if (connection != null) {
                connection.receive(data, length, now);
            }
        } else if (opened != null && length >= Greeting.REQUEST_BYTES) {
            try {
                Greeting answer = answer(Greeting.read(in.open(data, 0, length)), from, opened, now);
                byte[] bytes = answer == null ? null : answer.toBytes();
                if (bytes != null && bytes.length <= length) {
                    opened.send(from, bytes, bytes.length);
                }
            } catch (Malformed e) {
                server.counters().rejected.increment();
            }
        }
    }

    private @Nullable Greeting answer(Greeting greeting, InetSocketAddress from, Network.Endpoint opened, long now) {
        if (greeting instanceof Greeting.Query && queries.take(from, now)) {
            return server.network().describe(greeting.nonce());
        }
        if (greeting instanceof Greeting.Hello hello && hellos.take(from, now)) {
            return hello.version().equals(server.network().version())
                    ? challenge(hello.nonce(), cookie(from, hello.nonce(), now))
                    : new Greeting.Refusal(
                            hello.nonce(),
                            Refusals.otherVersion(server.network().version(), hello.version()));
        }
        if (greeting instanceof Greeting.Connect connect
                && cookieHolds(connect, from, now)
                && connects.take(from, now)) {
            Ending refusal = connect(connect, from, opened);
            return refusal == null ? null : new Greeting.Refusal(connect.nonce(), refusal);
        }
        return null;
    }

    private @Nullable Ending connect(Greeting.Connect request, InetSocketAddress from, Network.Endpoint opened) {
        SecretKey key = challenge(request.nonce(), request.cookie())
                .key(server.network().password());
        if (request.proof() != Greeting.Connect.proofOf(key)) {
            return Refusals.WRONG_PASSWORD;
        }
        if (!forHost && !request.caller().proof().holdsFor(key)) {
            return Refusals.SEAT_NOT_PROVED;
        }
        Ending refusal = forHost ? null : server.admission().refusal(request, from.getAddress(), connections.values());
        if (refusal == null) {
            spend(request.cookie());
            Room room = server.admission().roomFor(request);
            Link link = new Link(opened, from, key, Link.Side.SERVER, clock);
            Connection connection = new Connection(request, link, forHost, this, room);
            connections.put(from, connection);
            server.admission().usher(connection, room);
        }
        return refusal;
    }

    private boolean cookieHolds(Greeting.Connect connect, InetSocketAddress from, long now) {
        return !spentCookies.contains(connect.cookie())
                && (connect.cookie() == cookie(from, connect.nonce(), now)
                        || connect.cookie() == cookie(from, connect.nonce(), now - COOKIE_SPAN));
    }

    private Greeting.Challenge challenge(long nonce, long cookie) {
        Lineage lineage = server.network().lineage();
        return new Greeting.Challenge(nonce, cookie, lineage.host(), lineage.game(), locked());
    }

    private boolean locked() {
        return !forHost && !server.network().password().isEmpty();
    }

    private long cookie(InetSocketAddress from, long nonce, long now) {
        signed.clear().block(from.getAddress().getAddress()).number(from.getPort());
        signed.word(nonce).word(Math.floorDiv(now, COOKIE_SPAN));
        return secret.sign(signed.array(), signed.length());
    }

    /** A cookie opens one connection, so a handshake that is recorded and sent again opens none. */
    private void spend(long cookie) {
        spentCookies.add(cookie);
        if (spentCookies.size() > REMEMBERED_COOKIES) {
            spentCookies.remove(spentCookies.iterator().next());
        }
    }
}
