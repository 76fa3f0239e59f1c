package sirocco.net.migration;

import java.net.InetSocketAddress;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.session.Participant;
import sirocco.net.client.GameProgress;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Succession;
import sirocco.net.protocol.TickLog;
import sirocco.net.protocol.Timing;

/** One guest's count of who should take over from a host that is gone. Every guest counts alike from what it hears. */
final class Election {
    /** A guest who has not been heard for this long has no say. */
    private static final long FRESH_NANOS = Timing.SECOND;

    /** A majority must stand for this long, so that a link that has just come back is not taken for a dead host. */
    private static final long MAJORITY_NANOS = Timing.SECOND;

    /** After a goodbye, the wait for those who have not spoken: any guest, and one who is ahead in the line. */
    private static final long STRAGGLER_NANOS = 400 * Timing.MILLISECOND;

    private static final long HEIR_NANOS = Timing.SECOND;

    /** The wait for missing ticks, from the last that came. */
    private static final long GATHER_NANOS = 600 * Timing.MILLISECOND;

    /** The others no longer hold the ticks that a guest lacks who is further behind. */
    private static final int MAX_TICKS_BEHIND = TickLog.CAPACITY - 2 * Config.TICK_RATE;

    /** One guest alone cannot tell a dead host from its own dead link. */
    private static final int LEAST_MAJORITY = 2;

    /** So many of those who hold the newest ticks send them. */
    private static final int SUPPLIERS = 2;

    private static final int MAX_VOTERS = 2 * Participant.IDS;

    /** What a guest said last, and from where. */
    record Ballot(PeerPacket.Search search, InetSocketAddress from, long at) {}

    private final Map<SecretKey, Ballot> ballots = new LinkedHashMap<>();
    private OptionalLong goodbyeSince = OptionalLong.empty();
    private OptionalLong majoritySince = OptionalLong.empty();
    private int ownTick;
    private long gainedAt;

    void hear(PeerPacket.Search search, InetSocketAddress from, long now) {
        if (!search.votes()) {
            ballots.remove(search.seat());
        } else if (ballots.size() < MAX_VOTERS || ballots.containsKey(search.seat())) {
            ballots.put(search.seat(), new Ballot(search, from, now));
        }
    }

    /** The best of those who could host: the furthest on in the game, and then the first in the line. */
    Optional<PeerPacket.Search> favourite(PeerPacket.Search own, long now) {
        ballots.values().removeIf(ballot -> now - ballot.at() > FRESH_NANOS);
        Comparator<PeerPacket.Search> order = Comparator.<PeerPacket.Search>comparingInt(
                        one -> -one.progress().term())
                .thenComparingInt(one -> -one.progress().stage())
                .thenComparing(
                        one -> newestTick(own, one.progress()) - one.progress().tick() > MAX_TICKS_BEHIND)
                .thenComparingInt(PeerPacket.Search::rank)
                .thenComparingLong(one -> one.seat().low());
        return voters(own).filter(one -> one.rank() != Succession.NO_RANK).min(order);
    }

    /** The favourite's ballot, if this guest is one of those who should send it the ticks that it lacks. */
    Optional<Ballot> toSupply(PeerPacket.Search own) {
        Ballot backed = ballots.get(own.backs());
        GameProgress held = own.progress();
        if (backed == null
                || !backed.search().progress().sameStream(held)
                || backed.search().progress().tick() >= held.tick()) {
            return Optional.empty();
        }
        long ahead = voters(own)
                .filter(one -> one.progress().sameStream(held))
                .filter(one -> one.progress().tick() > held.tick()
                        || (one.progress().tick() == held.tick()
                                && one.seat().low() < own.seat().low()))
                .count();
        return ahead < SUPPLIERS ? Optional.of(backed) : Optional.empty();
    }

    /** Whether most of the guests agree that the host is gone, whomever they back. */
    boolean hasQuorum(PeerPacket.Search own, Succession line) {
        return voters(own).count() >= majority(line);
    }

    /** Whether the time has come for this guest to take over. It is asked once a frame. */
    boolean isWon(PeerPacket.Search own, Succession line, long now) {
        boolean stands =
                own.votes() && own.rank() != Succession.NO_RANK && own.backs().equals(own.seat());
        long backers = voters(own).filter(one -> one.backs().equals(own.seat())).count();
        goodbyeSince = since(goodbyeSince, own.doubt() == PeerPacket.Doubt.GOODBYE, now);
        majoritySince = since(majoritySince, stands && backers >= majority(line), now);
        if (!stands || own.progress().tick() != ownTick || newestTick(own, own.progress()) == ownTick) {
            gainedAt = now;
            ownTick = own.progress().tick();
        }
        boolean gathered = newestTick(own, own.progress()) == ownTick || now - gainedAt >= GATHER_NANOS;
        boolean agreed = majoritySince.isPresent() && now - majoritySince.getAsLong() >= MAJORITY_NANOS;
        boolean invited = goodbyeSince.isPresent() && now - goodbyeSince.getAsLong() >= waitAfterGoodbye(own, line);
        return stands && gathered && (agreed || invited);
    }

    private long waitAfterGoodbye(PeerPacket.Search own, Succession line) {
        return line.seats().stream()
                .filter(holder ->
                        holder.guest() && !holder.seat().equals(own.seat()) && !ballots.containsKey(holder.seat()))
                .mapToLong(holder ->
                        holder.heir() && line.rankOf(holder.seat()) < own.rank() ? HEIR_NANOS : STRAGGLER_NANOS)
                .max()
                .orElse(0);
    }

    /** The guests are those whom the host last counted, and any other who speaks up. */
    private long majority(Succession line) {
        long guests = Stream.concat(
                        line.seats().stream().filter(Succession.Holder::guest).map(Succession.Holder::seat),
                        ballots.keySet().stream())
                .distinct()
                .count();
        return Math.max(LEAST_MAJORITY, guests / 2 + 1);
    }

    private int newestTick(PeerPacket.Search own, GameProgress stream) {
        return voters(own)
                .map(PeerPacket.Search::progress)
                .filter(stream::sameStream)
                .mapToInt(GameProgress::tick)
                .max()
                .orElse(stream.tick());
    }

    private Stream<PeerPacket.Search> voters(PeerPacket.Search own) {
        return Stream.concat(
                Stream.of(own).filter(PeerPacket.Search::votes),
                ballots.values().stream().map(Ballot::search));
    }

    private static OptionalLong since(OptionalLong began, boolean holds, long now) {
        return !holds ? OptionalLong.empty() : began.isPresent() ? began : OptionalLong.of(now);
    }
}
