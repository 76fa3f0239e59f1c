package sirocco.net.migration;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sirocco.core.session.Ending;
import sirocco.core.session.Status;
import sirocco.net.client.Client;
import sirocco.net.client.GameProgress;
import sirocco.net.client.RoomCopy;
import sirocco.net.client.Uplink;
import sirocco.net.protocol.Lineage;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Succession;
import sirocco.net.protocol.Takeover;
import sirocco.net.protocol.Timing;

/** A guest's part. While it does not hear its host it asks the others, follows any host that answers, and else votes. */
final class HostSearch implements PeerRole {
    /** The silence after which it asks around, and that after which it votes. */
    private static final long ASK_AFTER = Timing.SECOND;

    private static final long VOTE_AFTER = 2500 * Timing.MILLISECOND;

    /** After this much it believes another guest about a goodbye, and a newer host about having taken over. */
    private static final long BELIEVE_AFTER = Timing.KEEPALIVE_INTERVAL + 100 * Timing.MILLISECOND;

    /** The time that a host it has turned to gets for letting it in, before it turns to another. */
    private static final long HANDSHAKE_NANOS = 2 * Timing.SECOND;

    /** By now any majority would have chosen. */
    private static final long ALONE_AFTER = 6 * Timing.SECOND;

    private static final long SEARCH_INTERVAL = 80 * Timing.MILLISECOND;
    private static final int CLAIM_COPIES = 3;
    private static final int TICK_PACKETS = 6;
    private static final int LENGTH_BYTES = 2;

    private final Peers peers;
    private final Uplink uplink;
    private final RoomCopy room;
    private final Status status;
    private final BooleanSupplier willing;
    private @Nullable Election election;
    private @Nullable InetSocketAddress found;
    private long dueAt = Long.MIN_VALUE;
    private boolean agreed;
    private boolean wantsToGoAlone;

    HostSearch(Peers peers, Client client, Status status, BooleanSupplier willing) {
        this.peers = peers;
        this.uplink = client.uplink();
        this.room = client.room();
        this.status = status;
        this.willing = willing;
    }

    /** Whether a new host is being chosen. */
    boolean agreed() {
        return agreed;
    }

    boolean mayGoOnAlone() {
        return uplink.silence() >= ALONE_AFTER && !agreed && canHost();
    }

    void goOnAlone() {
        wantsToGoAlone = mayGoOnAlone();
    }

    @Override
    public void receive(PeerPacket packet, InetSocketAddress from, long now) {
        if (packet instanceof PeerPacket.Search search) {
            hear(search, from, now);
        } else if (packet instanceof PeerPacket.Claim claim) {
            consider(claim, from);
        } else if (packet instanceof PeerPacket.SealedTicks ticks
                && doubt() != null
                && ticks.after().sameStream(room.progress())) {
            for (int i = 0; i < ticks.coded().size(); i++) {
                room.add(ticks.after().tick() + 1 + i, ticks.coded().get(i));
            }
        }
    }

    @Override
    public @Nullable HostChange update(long now) {
        PeerPacket.Doubt doubt = doubt();
        if (found != null) {
            return new HostChange.Follow(found);
        }
        if (doubt == null) {
            election = null;
            agreed = false;
            wantsToGoAlone = false;
            return null;
        }
        if (doubt == PeerPacket.Doubt.GOODBYE) {
            peers.forget(uplink.address());
        }
        Election count = election();
        Succession line = peers.succession();
        SecretKey seat = peers.self().seat();
        int rank = canHost() ? line.rankOf(seat) : Succession.NO_RANK;
        PeerPacket.Search own = new PeerPacket.Search(seat, doubt, uplink.host(), room.progress(), rank, seat);
        Optional<PeerPacket.Search> favourite = count.favourite(own, now);
        own = own.backing(favourite.map(PeerPacket.Search::seat).orElse(seat));
        agreed = favourite.isPresent() && (doubt == PeerPacket.Doubt.GOODBYE || count.hasQuorum(own, line));
        if (now >= dueAt) {
            dueAt = now + SEARCH_INTERVAL;
            peers.sendToAll(own, address -> true, now);
            count.toSupply(own).ifPresent(this::supply);
        }
        boolean won = count.isWon(own, line, now);
        return won || wantsToGoAlone ? takeOver(doubt == PeerPacket.Doubt.GOODBYE, !won, now) : null;
    }

    private PeerPacket.@Nullable Doubt doubt() {
        if (uplink.farewell() == Ending.Reason.HANDED_OVER) {
            return PeerPacket.Doubt.GOODBYE;
        }
        if (uplink.silence() >= VOTE_AFTER) {
            return PeerPacket.Doubt.SILENT;
        }
        return uplink.silence() >= ASK_AFTER || uplink.farewell() != null ? PeerPacket.Doubt.BRIEF : null;
    }

    private boolean canHost() {
        return willing.getAsBoolean() && room.resumable();
    }

    private Election election() {
        if (election == null) {
            election = new Election();
        }
        return election;
    }

    private void hear(PeerPacket.Search search, InetSocketAddress from, long now) {
        boolean sameHost = uplink.link() != null && search.lostHost() == uplink.host();
        if (search.doubt() == PeerPacket.Doubt.GOODBYE && sameHost && uplink.silence() >= BELIEVE_AFTER) {
            uplink.assumeHandedOver();
        }
        if (doubt() == null) {
            peers.send(from, new PeerPacket.Referral(uplink.address()));
        } else if (!search.seat().equals(peers.self().seat())) {
            election().hear(search, from, now);
        }
    }

    private void consider(PeerPacket.Claim claim, InetSocketAddress from) {
        boolean linked = uplink.link() != null;
        boolean newer = claim.term() > peers.succession().lineage().term() && !claim.alone();
        long patience = !linked ? HANDSHAKE_NANOS : newer ? BELIEVE_AFTER : ASK_AFTER;
        boolean ownHost = linked && claim.host() == uplink.host();
        if (from.equals(uplink.address()) || (ownHost && uplink.farewell() != null)) {
            return;
        }
        if (uplink.farewell() != null || uplink.silence() >= patience) {
            found = from;
        } else if (!ownHost) {
            peers.send(from, new PeerPacket.Referral(uplink.address()));
        }
    }

    private void supply(Election.Ballot successor) {
        GameProgress after = successor.search().progress();
        for (int packet = 0; packet < TICK_PACKETS; packet++) {
            List<byte[]> coded = new ArrayList<>();
            int space = PeerPackets.TICK_BYTES;
            for (byte[] tick = room.tick(after.tick() + 1);
                    tick.length > 0 && tick.length + LENGTH_BYTES <= space;
                    tick = room.tick(after.tick() + 1 + coded.size())) {
                coded.add(tick);
                space -= tick.length + LENGTH_BYTES;
            }
            if (coded.isEmpty()) {
                return;
            }
            peers.send(successor.from(), new PeerPacket.SealedTicks(after, coded));
            after = after.at(after.tick() + coded.size());
        }
    }

    /** The last ticks may show that this copy has gone wrong, and then another must do it. */
    private @Nullable HostChange takeOver(boolean hostLeft, boolean alone, long now) {
        Message.Start match = room.checkpoint();
        if (!canHost()) {
            return null;
        }
        Succession line = peers.succession();
        Takeover takeover =
                new Takeover(line.lineage().next(alone), line, peers.self().id(), hostLeft, status.lobby, match);
        announce(takeover, now);
        return new HostChange.Host(takeover, room.resources());
    }

    /** Starting a server holds up the frame, and the next in the line must not take that silence for a second failure. */
    private void announce(Takeover takeover, long now) {
        Lineage own = takeover.lineage();
        PeerPacket claim = new PeerPacket.Claim(own.host(), own.term(), own.alone(), takeover.id(), 1, false);
        for (int copy = 0; copy < CLAIM_COPIES; copy++) {
            peers.sendToAll(claim, address -> true, now);
        }
    }
}
