package sirocco.net.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.config.Config;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.Participant;
import sirocco.net.admin.HouseRules;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Timing;
import sirocco.net.transport.Network;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.PlainText;

/** The people in a room: who comes, who goes, whose place is held, and what all of them are told about it. */
final class RoomMembers {
    private static final Logger LOG = LoggerFactory.getLogger(RoomMembers.class);

    /** After this much silence a person is shown as disconnected, and is sent nothing until they are heard again. */
    private static final long AWAY_NANOS = 3 * Timing.SECOND;

    /** A room that was not attended for this long was stopped, and could hear nobody. */
    private static final long STALL_NANOS = Timing.SECOND;

    /** A match that was taken over stands still for up to this long, so that its people go on together. */
    private static final long AWAIT_NANOS = 300 * Timing.MILLISECOND;

    private static final long PING_INTERVAL = Timing.SECOND;
    private static final String NAMELESS = "Player";

    private final int number;
    private final List<Member> members = new ArrayList<>();
    private final Map<SecretKey, Member> tokens = new ConcurrentHashMap<>();
    private final AtomicInteger players = new AtomicInteger();
    private final BitWriter pings = new BitWriter();
    private final Consumer<Member> afterLeaving;
    private final Supplier<HouseRules> houseRules;
    private boolean rosterChanged;
    private long pingsDueAt;
    private long attendedAt;

    RoomMembers(int number, Consumer<Member> afterLeaving, Supplier<HouseRules> houseRules) {
        this.number = number;
        this.afterLeaving = afterLeaving;
        this.houseRules = houseRules;
    }

    List<Member> members() {
        return members;
    }

    // Any thread may ask these four.

    boolean holds(SecretKey token) {
        return tokens.containsKey(token);
    }

    /** Whether the seat that a request names is being played by another run of the game. */
    boolean inUseByAnother(Greeting.Connect request, long now) {
        Member holder = tokens.get(request.token());
        return holder != null
                && (holder.host || !holder.connection.awaited())
                && holder.connection.request.caller().visit()
                        != request.caller().visit()
                && (holder.host || now - holder.lastHeard < Timing.SEAT_IN_USE_NANOS);
    }

    int players() {
        return players.get();
    }

    int spectators() {
        return Math.max(0, tokens.size() - players());
    }

    Optional<Member> find(Predicate<Member> test) {
        return members.stream().filter(test).findFirst();
    }

    /** The lowest id from {@code first} on that nobody has. */
    int freeId(int first) {
        return IntStream.range(first, Participant.IDS)
                .filter(id -> find(member -> member.id == id).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    Member add(int id, Connection connection, long now) {
        Member member =
                new Member(id, unique(connection.request.player().name()), connection.request.token(), connection, now);
        announce(member, member.plays() ? "joined" : "is watching");
        add(member);
        return member;
    }

    void add(Member member) {
        member.connection.member = member;
        members.add(member);
        tokens.put(member.token, member);
        players.addAndGet(member.plays() ? 1 : 0);
    }

    /** Whether somebody who was with the last host may be about to come in. */
    boolean awaitsSomebody(long now) {
        return find(member -> member.present && member.connection.awaited() && now - member.lastHeard < AWAIT_NANOS)
                .isPresent();
    }

    /** Makes a player a spectator, or a spectator a player. No match may be running. */
    void renumber(Member member, int id) {
        players.addAndGet(member.plays() ? -1 : 0);
        member.id = id;
        players.addAndGet(member.plays() ? 1 : 0);
        rosterChanged = true;
    }

    /** Moves a member onto the connection by which they came back. */
    void reconnect(Member member, Connection connection, long now) {
        if (member.connection.awaited()) {
            member.loadout = connection.request.player().loadout();
        }
        member.connection.close();
        member.connection = connection;
        connection.member = member;
        rosterChanged = true;
        heard(member, now);
    }

    void heard(Member member, long now) {
        member.lastHeard = now;
        if (!member.present) {
            member.present = true;
            announce(member, "is back");
        }
    }

    /** Takes a member out, and tells the others how: "left", "was kicked". */
    void remove(Member member, String how) {
        member.connection.close();
        members.remove(member);
        tokens.remove(member.token);
        players.addAndGet(member.plays() ? -1 : 0);
        announce(member, how);
        afterLeaving.accept(member);
    }

    void dismissAll(Ending ending) {
        members.forEach(member -> member.connection.dismiss(ending));
        members.clear();
        tokens.clear();
        players.set(0);
    }

    void tell(Predicate<Member> audience, Message message) {
        byte[] bytes = message.toBytes();
        members.stream().filter(audience).forEach(member -> member.connection.channel.post(bytes));
    }

    /** Notices who has gone silent, and sends all that is due. */
    void attend(long now) {
        excuseStall(now);
        for (int i = members.size() - 1; i >= 0; i--) {
            checkSilence(members.get(i), now);
        }
        if (rosterChanged) {
            rosterChanged = false;
            tell(
                    member -> true,
                    new Message.Roster(members.stream().map(this::describe).toList()));
        }
        boolean pingsDue = now >= pingsDueAt;
        if (pingsDue) {
            pingsDueAt = now + PING_INTERVAL;
            writePings();
        }
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            if (member.present) {
                member.connection.flush(now);
                member.connection.link.keepAlive(now);
            }
            if (member.present && pingsDue) {
                member.connection.link.send(Link.Kind.PINGS, pings);
            }
        }
    }

    private void excuseStall(long now) {
        long stall = now - attendedAt;
        attendedAt = now;
        for (int i = 0; stall > STALL_NANOS && i < members.size(); i++) {
            members.get(i).lastHeard = Math.min(now, members.get(i).lastHeard + stall);
        }
    }

    private void checkSilence(Member member, long now) {
        long silence = member.host ? 0 : now - member.lastHeard;
        if (silence > Timing.HOLD_NANOS || member.connection.channel.swamped()) {
            remove(member, "timed out");
        } else if (silence > AWAY_NANOS && member.present) {
            member.present = false;
            announce(member, "lost the connection");
        }
    }

    private void writePings() {
        pings.clear();
        for (int i = 0; i < members.size(); i++) {
            pings.number(members.get(i).id)
                    .number(members.get(i).connection.link.pingMillis());
        }
    }

    void announce(Member member, String what) {
        rosterChanged = true;
        if (!member.host) {
            LOG.info("Match {}: {} ({}) {}", number, member.name, Network.text(member.connection.link.peer()), what);
        }
        tell(other -> other.id != member.id, new Message.Chat(ChatLine.notice(member.name + " " + what)));
    }

    private String unique(String wanted) {
        String stem = wanted.isEmpty() ? NAMELESS : wanted;
        String name = stem;
        for (int copy = 2; taken(name); copy++) {
            name = PlainText.clean(stem, Config.MAX_NAME_LENGTH - 3) + " " + copy;
        }
        return name;
    }

    private boolean taken(String name) {
        return find(member -> member.name.equals(name)).isPresent();
    }

    Participant describe(Member member) {
        return new Participant(
                member.id,
                member.name,
                member.host,
                member.present,
                houseRules.get().mutes(member.token));
    }
}
