package sirocco.net.server;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import sirocco.core.input.Loadout;
import sirocco.core.loop.Clock;
import sirocco.core.session.Ending;
import sirocco.core.session.Lobby;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.ReliableChannel;
import sirocco.net.protocol.SeatProof;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Succession;
import sirocco.net.protocol.TokenBucket;
import sirocco.net.rotation.LoadedMatch;
import sirocco.net.transport.Network;

/** A client that has shown its cookie and password, from the network's thread and from its room's. */
final class Connection {
    /** Four times what an honest client sends. */
    private static final int PACKETS_PER_SECOND = 240;

    /** A client's longest message is a line of chat. */
    private static final int MAX_MESSAGE_BYTES = 1024;

    final Greeting.Connect request;
    final Link link;
    final ReliableChannel channel;

    /** Whether it came through memory, from the person whose program this server is part of. */
    final boolean host;

    /** Null for one that is {@link #awaited}. */
    private final @Nullable ServerEndpoint endpoint;

    private final Room room;
    private final TokenBucket packets = new TokenBucket(2 * PACKETS_PER_SECOND, PACKETS_PER_SECOND);
    private final AtomicInteger flooded = new AtomicInteger();

    private byte[] postedMap = new byte[0];
    private byte[] postedData = new byte[0];

    private @Nullable Lobby postedLobby;
    private int postedId;

    /** Whether its client has had a picture. One that has cannot say otherwise, and so vanish from a fight. */
    boolean pictured;

    /** Whether it has been sent a {@link Succession}. */
    boolean hasSuccessors;

    /** Who is at the other end, while the room counts this as their connection. */
    @Nullable
    Member member;

    Connection(Greeting.Connect request, Link link, boolean host, @Nullable ServerEndpoint endpoint, Room room) {
        this.request = request;
        this.link = link;
        this.channel = new ReliableChannel(link, MAX_MESSAGE_BYTES);
        this.host = host;
        this.endpoint = endpoint;
        this.room = room;
    }

    /** Stands in for the connection of somebody who was with the last host, and has yet to come to this one. */
    static Connection awaiting(Succession.Holder holder, boolean host, Room room, Clock clock) {
        Greeting.Caller unknown = new Greeting.Caller(SeatProof.NONE, 0, 0);
        Profile player = new Profile(holder.name(), Loadout.DEFAULT);
        Greeting.Connect request = new Greeting.Connect(0, 0, 0, unknown, player, room.number(), false, false);
        Link link = new Link(Network.Endpoint.UNPLUGGED, holder.address(), SecretKey.random(), Link.Side.SERVER, clock);
        return new Connection(request, link, host, null, room);
    }

    boolean awaited() {
        return endpoint == null;
    }

    /** Passes a datagram on to the room. What is forged, repeated or part of a flood never gets that far. */
    void receive(byte[] data, int length, long now) {
        if (!link.admit(data, length)) {
            return;
        }
        if (packets.take(now)) {
            room.inbox().add(this, now, data, length);
        } else {
            flooded.incrementAndGet();
        }
    }

    /** Whether a request comes from the same person, for this connection's place. */
    boolean replacedBy(Greeting.Connect other) {
        return other.token().equals(request.token())
                && (other.match() == Request.Join.ANY_MATCH || other.match() == room.number());
    }

    /** Posts whichever of the two the client does not have from the match, or the connection, before. */
    void postMapAndData(LoadedMatch match) {
        if (postedMap.length == 0
                && request.caller().files() == Greeting.Caller.checksum(match.mapMessage, match.dataMessage)) {
            postedMap = match.mapMessage;
            postedData = match.dataMessage;
        }
        if (!Arrays.equals(postedMap, match.mapMessage)) {
            channel.post(match.mapMessage);
        }
        if (!Arrays.equals(postedData, match.dataMessage)) {
            channel.post(match.dataMessage);
        }
        postedMap = match.mapMessage;
        postedData = match.dataMessage;
    }

    /** Posts it unless the client has this very one. */
    @SuppressWarnings("ReferenceEquality") // Each change makes a new one, and this runs on every tick.
    void postLobby(Lobby lobby, String serverName, int id) {
        if ((postedLobby != lobby || postedId != id) && !channel.backedUp()) {
            channel.post(new Message.LobbyState(lobby, serverName, id).toBytes());
            postedLobby = lobby;
            postedId = id;
        }
    }

    /** Sends the messages that are due. */
    void flush(long now) {
        if (host) {
            channel.flushWindow(now);
        } else {
            channel.flush(now);
        }
    }

    /** The packets that were dropped as a flood since the last call. */
    int takeFlooded() {
        return flooded.getAndSet(0);
    }

    void dismiss(Ending ending) {
        link.sayBye(ending);
        close();
    }

    void close() {
        member = null;
        if (endpoint != null) {
            endpoint.forget(this);
        }
    }
}
