package sirocco.net.migration;

import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import sirocco.core.session.Participant;
import sirocco.net.protocol.Lineage;
import sirocco.net.protocol.Timing;

/** A host's part. It calls to those who are not with it, and yields if one of them hosts more of the game's people. */
final class RivalWatch implements PeerRole {
    private static final long CALL_INTERVAL = Timing.SECOND;

    /** It calls faster for a while after it has taken over, or has heard another host. */
    private static final long HURRIED_INTERVAL = 100 * Timing.MILLISECOND;

    private static final long HURRY_NANOS = 3 * Timing.SECOND;

    /** A rival must stay the stronger for this long. Until then people may be on their way, or be counted by both. */
    private static final long YIELD_AFTER = 1500 * Timing.MILLISECOND;

    private static final int REFERRAL_COPIES = 3;
    private static final int MAX_RIVALS = Participant.IDS;

    /** The first and the last of an unbroken run of answers in which a rival was the stronger. */
    private record Lead(long since, long last) {}

    private final Peers peers;
    private final Lineage lineage;
    private final IntSupplier people;
    private final Map<Long, Lead> leads = new HashMap<>();
    private final long arrivingUntil;
    private @Nullable InetSocketAddress winner;
    private long hurriedUntil;
    private long dueAt = Long.MIN_VALUE;

    /** @param people how many are with this host */
    RivalWatch(Peers peers, Lineage lineage, IntSupplier people, long now) {
        this.peers = peers;
        this.lineage = lineage;
        this.people = people;
        arrivingUntil = lineage.term() == 0 ? now : now + HURRY_NANOS;
        hurriedUntil = arrivingUntil;
    }

    @Override
    public void receive(PeerPacket packet, InetSocketAddress from, long now) {
        if (packet instanceof PeerPacket.Search) {
            peers.send(from, claim(true));
        } else if (packet instanceof PeerPacket.Claim rival && rival.host() != lineage.host()) {
            hurriedUntil = now + HURRY_NANOS;
            if (rival.answer()) {
                weigh(rival, from, now);
            } else {
                peers.send(from, claim(true));
            }
        }
    }

    @Override
    public @Nullable HostChange update(long now) {
        if (winner != null) {
            for (int copy = 0; copy < REFERRAL_COPIES; copy++) {
                peers.sendToAll(new PeerPacket.Referral(winner), peers::isPresent, now);
            }
            return new HostChange.Follow(winner);
        }
        if (now >= dueAt) {
            dueAt = now + (now < hurriedUntil ? HURRIED_INTERVAL : CALL_INTERVAL);
            peers.sendToAll(claim(false), address -> now < arrivingUntil || !peers.isPresent(address), now);
        }
        return null;
    }

    private void weigh(PeerPacket.Claim rival, InetSocketAddress from, long now) {
        leads.values().removeIf(lead -> now - lead.last() > YIELD_AFTER);
        Lead before = leads.remove(rival.host());
        if (rival.beats(claim(false)) && !peers.isPresent(from) && leads.size() < MAX_RIVALS) {
            Lead lead = new Lead(before == null ? now : before.since(), now);
            leads.put(rival.host(), lead);
            winner = now - lead.since() >= YIELD_AFTER ? from : winner;
        }
    }

    private PeerPacket.Claim claim(boolean answer) {
        return new PeerPacket.Claim(
                lineage.host(), lineage.term(), lineage.alone(), peers.self().id(), people.getAsInt(), answer);
    }
}
