package sirocco.net.server;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.session.Ending;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.Refusals;

/** The connections that wait to come into a room. Any thread may add one, and the room's thread seats them. */
final class Arrivals {
    private final Queue<Connection> queue = new ConcurrentLinkedQueue<>();
    private final RoomMembers people;
    private final SeatLimit seats;
    private final RoomFlow flow;

    Arrivals(RoomMembers people, SeatLimit seats, RoomFlow flow) {
        this.people = people;
        this.seats = seats;
        this.flow = flow;
    }

    void add(Connection connection) {
        queue.add(connection);
    }

    int waiting() {
        return queue.size();
    }

    /** @param running null between matches */
    void admitAll(@Nullable RunningMatch running, long now) {
        for (Connection connection = queue.poll(); connection != null; connection = queue.poll()) {
            admit(connection, running, now);
        }
    }

    void dismissAll(Ending ending) {
        queue.forEach(connection -> connection.dismiss(ending));
    }

    /** Whoever comes back gets their seat, unless they now want to watch and played before, or the reverse. */
    private void admit(Connection connection, @Nullable RunningMatch running, long now) {
        Greeting.Connect request = connection.request;
        Member known =
                people.find(member -> member.token.equals(request.token())).orElse(null);
        if (known != null && (known.plays() || known.benched) != request.spectate()) {
            people.reconnect(known, connection, now);
            known.feed.restart();
            known.loading &= request.window();
            return;
        }
        if (known != null) {
            people.remove(known, "left");
        }
        admitNewcomer(connection, running, now);
    }

    private void admitNewcomer(Connection connection, @Nullable RunningMatch running, long now) {
        Ending votedOut = flow.votes().refusal(connection.link.peer().getAddress());
        if (votedOut != null && !connection.host) {
            connection.dismiss(votedOut);
            return;
        }
        boolean wantsToWatch = connection.request.spectate();
        boolean watches = wantsToWatch || (running != null && seats.reached());
        if (watches ? people.spectators() == Config.MAX_SPECTATORS : people.players() == Config.MAX_PLAYERS) {
            connection.dismiss(wantsToWatch ? Refusals.NO_ROOM_TO_WATCH : Refusals.FULL);
            return;
        }
        Member member = people.add(idFor(watches, running), connection, now);
        if (watches && !wantsToWatch) {
            seats.bench(member);
        }
        if (running != null) {
            running.enter(member);
        }
        flow.arrived(member);
    }

    private int idFor(boolean watches, @Nullable RunningMatch running) {
        if (watches) {
            return people.freeId(Config.MAX_PLAYERS);
        }
        return running == null ? people.freeId(0) : running.sealer().seating().slotForPerson();
    }
}
