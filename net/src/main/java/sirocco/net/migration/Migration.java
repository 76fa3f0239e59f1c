package sirocco.net.migration;

import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.loop.Clock;
import sirocco.core.session.Ending;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.net.client.Client;
import sirocco.net.protocol.Lineage;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.Succession;
import sirocco.net.protocol.Timing;
import sirocco.net.transport.Inbox;
import sirocco.net.wire.Malformed;

/** One person's share in keeping a game going, as its guest or its host. It runs inside the frame, and never waits. */
public final class Migration {
    private static final Logger LOG = LoggerFactory.getLogger(Migration.class);

    private static final int NEXT_IN_LINE = 3;

    /** A host that has not let this guest in after so long is no longer spoken of as the new one. */
    private static final long JOINING_NANOS = 3 * Timing.SECOND;

    private final GameSocket socket;
    private final Client client;
    private final Status status;
    private final Clock clock;
    private final Inbox.Handler<InetSocketAddress> reader = this::read;
    private Message.@Nullable Successors taken;
    private @Nullable Peers peers;
    private @Nullable PeerRole role;
    private @Nullable IntSupplier hosted;

    /** Its place among the hosts when it last took over, if it has. */
    private @Nullable Lineage takenOver;

    private boolean willing;
    private boolean nextInLine;

    public Migration(GameSocket socket, Client client, Status status, Clock clock) {
        this.socket = socket;
        this.client = client;
        this.status = status;
        this.clock = clock;
    }

    public void volunteer(boolean mayHost) {
        willing = mayHost;
        tellHost();
    }

    public void goOnAlone() {
        if (role instanceof HostSearch search) {
            search.goOnAlone();
        }
    }

    /** The client has turned to a server in this program, with so many people, or with null to another computer's. */
    public void becomeHost(@Nullable IntSupplier people) {
        hosted = people;
        role = null;
    }

    /** Whether this is one of the first few guests who would take over. */
    public boolean isNextInLine() {
        return nextInLine;
    }

    public String hostName() {
        return peers == null
                ? ""
                : peers.succession().seats().stream()
                        .filter(Succession.Holder::host)
                        .map(Succession.Holder::name)
                        .findFirst()
                        .orElse("");
    }

    /** Runs after the client's frame, and says what the session must do, if anything. */
    public @Nullable HostChange update() {
        long now = clock.nanos();
        takeSuccessors(now);
        if (role == null && peers != null) {
            role = newRole(peers, now);
        }
        socket.fromPeers().drain(reader);
        HostChange change = role == null ? null : role.update(now);
        if (change instanceof HostChange.Host host) {
            takenOver = host.takeover().lineage();
        }
        report();
        return change;
    }

    /** A successor speaks as the host before its room runs, which may have to wait for the bots' navigation. */
    private PeerRole newRole(Peers known, long now) {
        if (hosted == null) {
            return new HostSearch(known, client, status, () -> willing);
        }
        Lineage own = takenOver == null ? known.succession().lineage() : takenOver;
        return new RivalWatch(known, own, hosted, now);
    }

    @SuppressWarnings("ReferenceEquality") // Each message is a new value, and this runs on every frame.
    private void takeSuccessors(long now) {
        Message.Successors newest = client.room().successors();
        if (newest == taken) {
            return;
        }
        taken = newest;
        if (newest == null
                || peers == null
                || peers.succession().lineage().game()
                        != newest.succession().lineage().game()) {
            peers = newest == null ? null : new Peers(socket, newest);
            role = null;
            status.successor = "";
        }
        if (newest != null && peers != null) {
            peers.update(newest, client.uplink().address(), now);
            List<Succession.Holder> heirs = newest.succession().seats().stream()
                    .filter(Succession.Holder::heir)
                    .toList();
            status.successor = heirs.isEmpty() ? "" : heirs.get(0).name();
            nextInLine = heirs.stream().limit(NEXT_IN_LINE).anyMatch(heir -> heir.id() == newest.id());
            if (!newest.succession().loopback()) {
                socket.openToTheLan();
            }
            tellHost();
        }
    }

    private void tellHost() {
        if (peers != null && peers.self().willing() != willing) {
            client.handle(new Request.Volunteer(willing));
        }
    }

    private void read(InetSocketAddress from, long unused, byte[] data, int offset, int length) {
        Peers known = peers;
        if (known == null || role == null || known.succession().houseRules().bans(from.getAddress())) {
            return;
        }
        try {
            PeerPacket packet = PeerPacket.read(
                    Arrays.copyOfRange(data, offset, offset + length),
                    known.succession().lineage().key());
            long now = clock.nanos();
            known.note(
                    packet instanceof PeerPacket.Referral referral ? Peers.seenFromHere(referral.host(), from) : from,
                    now);
            role.receive(packet, from, now);
        } catch (Malformed e) {
            LOG.debug("A packet from {} was dropped: {}", from, e.getMessage());
        }
    }

    private void report() {
        boolean choosing = role instanceof HostSearch search && search.agreed();
        boolean left = client.uplink().farewell() == Ending.Reason.HANDED_OVER;
        status.mayGoOnAlone = role instanceof HostSearch search && search.mayGoOnAlone();
        status.changingHost = choosing
                || client.uplink().farewell() != null
                || (client.moving() && client.uplink().silence() < JOINING_NANOS);
        if (status.changingHost) {
            status.note = noteOnChange(left, choosing);
        } else if (client.moving()) {
            status.note = "Connection lost. Looking for the host";
        }
    }

    private String noteOnChange(boolean hostLeft, boolean choosing) {
        if (hosted != null) {
            return "You are taking the game over";
        }
        if (choosing) {
            return (hostLeft ? "The host has left." : "The host does not answer.") + " Another player is taking over";
        }
        return hostLeft ? "The host has left. Waiting for another player to take over" : "Joining the new host";
    }
}
