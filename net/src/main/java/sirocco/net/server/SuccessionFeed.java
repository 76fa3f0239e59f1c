package sirocco.net.server;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.Succession;
import sirocco.net.protocol.Timing;
import sirocco.net.protocol.TokenBucket;

/** Keeps everyone's copy of a listen server's {@link Succession} up to date. Only the room's thread uses it. */
final class SuccessionFeed {
    private static final int BURST = 12;
    private static final int CHANGES_PER_SECOND = 2;

    /** Somebody who was heard this lately counts as being with this host, and cannot be with another too. */
    private static final long LATELY = 3 * Timing.KEEPALIVE_INTERVAL;

    /** Links whose round trips, or losses, differ by less than this are as good as each other. */
    private static final int PING_STEP_MILLIS = 40;

    private static final float LOSS_STEP = 0.05f;

    /** The best link first, players before spectators, and among equals whoever came first. */
    private static final Comparator<Member> LINE = Comparator.<Member>comparingInt(
                    member -> member.connection.link.pingMillis() / PING_STEP_MILLIS
                            + (int) (member.connection.link.loss() / LOSS_STEP))
            .thenComparing(member -> !member.plays());

    private final Server server;
    private final Room room;
    private final TokenBucket changes = new TokenBucket(BURST, CHANGES_PER_SECOND);
    private int stage;
    private int turnsSeen;
    private long fingerprint;
    private volatile int heardLately;

    SuccessionFeed(Server server, Room room) {
        this.server = server;
        this.room = room;
    }

    /** Any thread may ask how many people are with this host just now. */
    int heardLately() {
        return heardLately;
    }

    void goOnFrom(Succession last) {
        stage = last.stage();
        room.flow().votes().keepOut(last.votedOut());
    }

    /** @param nextMap as the rotation names it */
    void publish(@Nullable String nextMap, long now) {
        List<Member> members = room.people().members();
        int heard = 0;
        boolean newcomer = false;
        long print = System.identityHashCode(server.houseRules()) * 31L + Objects.hashCode(nextMap);
        print = print * 31 + room.flow().votes().keptOutRevision();
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            heard += member.host || (!member.connection.awaited() && now - member.lastHeard < LATELY) ? 1 : 0;
            newcomer |= !member.connection.hasSuccessors;
            print = print * 31 + System.identityHashCode(member.connection);
            print = print * 31 + 4L * member.id + (member.present ? 2 : 0) + (member.willing ? 1 : 0);
        }
        heardLately = heard;
        boolean newStage = turnsSeen != room.turns();
        if (newStage || newcomer || (print != fingerprint && changes.take(now))) {
            stage += newStage ? 1 : 0;
            turnsSeen = room.turns();
            fingerprint = print;
            post(describe(nextMap));
        }
    }

    private void post(Succession succession) {
        for (Member member : room.people().members()) {
            member.post(new Message.Successors(succession, member.id));
            member.connection.hasSuccessors = true;
        }
    }

    private Succession describe(@Nullable String nextMap) {
        return new Succession(
                server.network().lineage(),
                stage,
                server.network().name(),
                server.network().onLoopback(),
                server.houseRules(),
                room.flow().votes().keptOut(),
                room.options().bots(),
                nextMap != null && Succession.travels(nextMap) ? nextMap : "",
                room.people().members().stream()
                        .sorted(LINE)
                        .map(SuccessionFeed::describe)
                        .toList());
    }

    private static Succession.Holder describe(Member member) {
        return new Succession.Holder(
                member.id,
                member.name,
                member.token,
                member.connection.link.peer(),
                member.host,
                member.present,
                member.willing,
                member.benched);
    }
}
