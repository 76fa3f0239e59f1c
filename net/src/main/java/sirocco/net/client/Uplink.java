package sirocco.net.client;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.loop.Clock;
import sirocco.core.session.Ending;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.ReliableChannel;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.SilenceTimer;
import sirocco.net.protocol.Timing;
import sirocco.net.transport.Inbox;
import sirocco.net.transport.MemoryNetwork;
import sirocco.net.transport.Network;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.Malformed;

/**
 * A client's connection to a server, through every outage and change of address. When the server falls silent it keeps
 * the old link open and shakes hands for a new one, and goes on with whichever answers first.
 */
public final class Uplink implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Uplink.class);

    /** With the time that the program takes to start, a silent host is named within five seconds. */
    private static final long JOIN_PATIENCE = 2500 * Timing.MILLISECOND;

    /** A host that answers the handshake is there, and may be too busy to let anyone in for this long. */
    private static final long LOADING_PATIENCE = 20 * Timing.SECOND;

    private static final long OUTAGE_AFTER = Timing.SECOND;
    private static final long GIVE_UP_AFTER = 120 * Timing.SECOND;

    /** A goodbye may overtake the last ticks, which get this long to follow it. */
    private static final long LAST_TICKS_NANOS = 20 * Timing.MILLISECOND;

    /** The largest level, or the largest data files. */
    private static final int MAX_MESSAGE_BYTES = HostFiles.MAX_BYTES;

    private static final Ending LEAVING = new Ending(Ending.Reason.CLOSING, "");

    /** Takes what the server sends. */
    public interface Listener {
        void message(Message message);

        /** A {@link TickPacket} and its ticks. */
        void ticks(BitReader in, long arrival);

        void ping(int id, int millis);

        /** The checksum of the map and the data that it holds. */
        default int filesHeld() {
            return 0;
        }
    }

    private final InetSocketAddress server;
    private final Handshake handshake;
    private final Clock clock;

    /** A server in this program cannot be lost, however long it takes. */
    private final boolean embedded;

    private final Inbox<InetSocketAddress> inbox = new Inbox<>();
    private final Inbox.Handler<InetSocketAddress> reader = this::read;
    private final SilenceTimer patience;
    private final BitReader in = new BitReader();

    private final byte[] datagram = new byte[Network.MAX_DATAGRAM];
    private Network.@Nullable Endpoint endpoint;
    private volatile @Nullable Link link;
    private @Nullable Link offered;
    private @Nullable ReliableChannel channel;
    private @Nullable Listener listener;
    private @Nullable Ending ending;
    private Ending.@Nullable Reason farewell;

    /** The goodbye of a server that closes, and when it came. */
    private @Nullable Ending closing;

    private long closingSince;
    private long offeredHost;
    private long host;
    private boolean returning;
    private long silence;
    private int reconnects;

    public Uplink(Network network, InetSocketAddress server, Handshake handshake, Clock clock) {
        this.server = server;
        this.handshake = handshake;
        this.clock = clock;
        this.embedded = network instanceof MemoryNetwork;
        this.patience = new SilenceTimer(clock.nanos());
        InetAddress host = server.getAddress();
        try {
            endpoint = network.open(
                    host.isLoopbackAddress() ? new InetSocketAddress(host, 0) : new InetSocketAddress(0), this::arrive);
        } catch (IOException e) {
            ending = new Ending(
                    Ending.Reason.CANNOT_LISTEN,
                    "Cannot open a UDP socket: " + e.getMessage() + ". Check the firewall's rules for Java.");
        }
    }

    /** For a client that was in the game under another host, and so has the patience of one that reconnects. */
    public Uplink returning() {
        returning = true;
        handshake.finish();
        return this;
    }

    public InetSocketAddress address() {
        return server;
    }

    /** The id of the server that the link in use leads to. */
    public long host() {
        return host;
    }

    /** The nanoseconds since the server was last heard, or since it was first called. */
    public long silence() {
        return silence;
    }

    /** How the host has left a game that goes on, or null if it has not. */
    public Ending.@Nullable Reason farewell() {
        return farewell;
    }

    /** Another guest has heard the goodbye that this one missed. */
    public void assumeHandedOver() {
        farewell = Ending.Reason.HANDED_OVER;
    }

    /** The link in use, or null before the server has let this client in. */
    public @Nullable Link link() {
        return link;
    }

    /** Why it is over, or null. */
    public @Nullable Ending ending() {
        return ending;
    }

    /** The whole seconds that the present outage has lasted, or zero if there is none. */
    public int outageSeconds() {
        return inOutage() ? (int) Math.max(1, silence / Timing.SECOND) : 0;
    }

    public int reconnects() {
        return reconnects;
    }

    public void post(Message message) {
        if (message instanceof Message.Order order && order.request() instanceof Request.Equip equip) {
            handshake.equip(equip.loadout());
        }
        if (channel != null) {
            channel.post(message.toBytes());
        }
    }

    /** Hands over all that has arrived. */
    public void receive(Listener to) {
        listener = to;
        patience.waited(clock.nanos());
        inbox.drain(reader);
        silence = embedded ? 0 : patience.waited(clock.nanos());
        if (ending == null && closing != null && clock.nanos() - closingSince >= LAST_TICKS_NANOS) {
            ending = closing;
        }
        long limit = link != null || returning ? GIVE_UP_AFTER : offered != null ? LOADING_PATIENCE : JOIN_PATIENCE;
        if (ending == null && silence > limit) {
            ending = link == null && !returning ? silentHost() : linkLost();
        }
    }

    /** Sends the greetings and the messages that are due. */
    public void transmit() {
        long now = clock.nanos();
        Greeting greeting = ending == null && (link == null || inOutage()) ? handshake.due(now) : null;
        if (greeting != null && endpoint != null) {
            byte[] bytes = greeting.toBytes();
            endpoint.send(server, bytes, bytes.length);
        }
        if (channel != null) {
            channel.flush(now);
        }
    }

    /** Gives up the seat, so that a bot can take it at once. */
    @Override
    public void close() {
        Link last = link;
        if (last != null && ending == null) {
            last.sayBye(LEAVING);
        }
        abandon();
    }

    /** Closes without giving the seat up, since the game may yet come back to this host. */
    void abandon() {
        link = null;
        if (endpoint != null) {
            endpoint.close();
            endpoint = null;
        }
    }

    private boolean inOutage() {
        return link != null && (silence >= OUTAGE_AFTER || farewell != null);
    }

    /** On the network's thread, which also keeps the link alive while the frame is held up, as by dragging a window. */
    private void arrive(InetSocketAddress from, byte[] data, int length) {
        long now = clock.nanos();
        inbox.add(from, now, data, length);
        Link current = link;
        if (!embedded && current != null) {
            current.keepAlive(now);
        }
    }

    /** The sender's address proves nothing, and a server with several may answer from another: only keys count. */
    private void read(InetSocketAddress from, long arrival, byte[] data, int offset, int length) {
        System.arraycopy(data, offset, datagram, 0, length);
        try {
            if (Greeting.begins(datagram, 0, length)) {
                greet(Greeting.read(in.open(datagram, 0, length)));
                return;
            }
            Link admitting = admit(length);
            if (admitting != null && channel != null && listener != null) {
                dispatch(admitting.open(in, arrival, datagram, 0, length), arrival, channel, listener);
            }
        } catch (Malformed e) {
            LOG.debug("A packet from {} was dropped: {}", from, e.getMessage());
        }
    }

    private void greet(Greeting greeting) {
        if (!handshake.answeredBy(greeting)) {
            return;
        }
        if (greeting instanceof Greeting.Refusal refusal && refusal.ending().reason() == Ending.Reason.SEAT_IN_USE) {
            handshake.contested(clock.nanos());
        } else if (greeting instanceof Greeting.Refusal refusal) {
            ending = refusal.ending();
        } else if (greeting instanceof Greeting.Challenge challenge && endpoint != null && listener != null) {
            SecretKey key = handshake.accept(challenge, listener.filesHeld());
            if (key != null) {
                offered = new Link(endpoint, server, key, Link.Side.CLIENT, clock);
                offeredHost = challenge.server();
            }
        }
    }

    /** The link that the datagram belongs to, if any. The first packet on an offered link makes that the one in use. */
    private @Nullable Link admit(int length) {
        Link current = link;
        if (current == null || !current.admit(datagram, length)) {
            current = offered;
            if (current == null || !current.admit(datagram, length)) {
                return null;
            }
            offered = null;
            farewell = null;
            host = offeredHost;
            channel = new ReliableChannel(current, MAX_MESSAGE_BYTES);
            handshake.finish();
        }
        reconnects += link != null && silence >= OUTAGE_AFTER ? 1 : 0;
        link = current;
        silence = 0;
        patience.restart();
        return current;
    }

    private void dispatch(Link.Kind kind, long arrival, ReliableChannel messages, Listener to) {
        switch (kind) {
            case TICKS -> to.ticks(in, arrival);
            case RECEIPT -> messages.readReceipt(in);
            case FRAGMENT -> {
                messages.readFragment(in);
                for (Message next = messages.next(); next != null; next = messages.next()) {
                    to.message(next);
                }
            }
            case PINGS -> {
                while (in.remaining() > 0) {
                    to.ping(in.number(Participant.IDS - 1), in.number(Integer.MAX_VALUE));
                }
            }
            case BYE -> takeLeave(Link.readBye(in), arrival);
            case KEEPALIVE -> {}
            case INPUTS -> throw new Malformed("only a client sends that");
        }
    }

    private void takeLeave(Ending bye, long arrival) {
        switch (bye.reason()) {
            case HANDED_OVER, MERGED -> farewell = bye.reason();
            case HOST_QUIT, CLOSING -> {
                closing = bye;
                closingSince = arrival;
            }
            default -> ending = bye;
        }
    }

    private Ending silentHost() {
        return new Ending(
                Ending.Reason.SILENT_HOST,
                "No answer from " + Network.text(server) + ". Check the address and that the game is running there. "
                        + "The host's firewall must let in UDP port " + server.getPort() + ".");
    }

    private Ending linkLost() {
        return new Ending(
                Ending.Reason.LINK_LOST,
                "The connection to " + Network.text(server) + " was lost, and has not come back in "
                        + GIVE_UP_AFTER / Timing.SECOND + " seconds. Check the network, and join again.");
    }
}
