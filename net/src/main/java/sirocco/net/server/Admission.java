package sirocco.net.server;

import java.net.InetAddress;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.session.Ending;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.net.admin.HouseRules;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.Refusals;

/** Decides whether a newcomer may come in, and which room they go to. Any thread may ask it. */
final class Admission {
    private final Server server;
    private final List<Room> rooms;
    private final AtomicReference<HouseRules> rules = new AtomicReference<>(HouseRules.OPEN);
    private volatile Runnable alarm = () -> {};

    Admission(Server server, List<Room> rooms) {
        this.server = server;
        this.rooms = rooms;
    }

    /** Says how to wake a sleeping server. */
    void onArrival(Runnable wake) {
        alarm = wake;
    }

    void wake() {
        alarm.run();
    }

    HouseRules rules() {
        return Objects.requireNonNull(rules.get());
    }

    void change(UnaryOperator<HouseRules> change) {
        rules.updateAndGet(change);
    }

    /** Why a request is turned away before it reaches a room, or null. */
    @Nullable
    Ending refusal(Greeting.Connect request, InetAddress from, Collection<Connection> others) {
        HouseRules house = rules();
        // Whoever shares a banned address and was in before the ban keeps their place.
        boolean seated = rooms.stream().anyMatch(room -> room.people().holds(request.token()));
        if (house.bans(request.token()) || (house.bans(from) && !seated)) {
            return Refusals.BANNED;
        }
        if (request.match() < 0 || request.match() > rooms.size()) {
            return Refusals.noSuchMatch(request.match(), rooms.size());
        }
        Room room = roomFor(request);
        if (room.expected() >= 2 * Participant.IDS) {
            return Refusals.FULL;
        }
        if (room.people().holds(request.token())) {
            return room.people().inUseByAnother(request, server.now()) ? Refusals.SEAT_IN_USE : null;
        }
        if (server.draining()) {
            return Refusals.CLOSING;
        }
        int limit = house.seatsPerAddress();
        if (limit != HouseRules.ANY_NUMBER && seatsOf(from, request, others) >= limit) {
            return Refusals.crowdedAddress(limit);
        }
        boolean needsNewMatch = room.match() == null && server.results().running() > 0;
        return needsNewMatch && server.load().overloaded(server.now()) ? Refusals.OVERLOADED : null;
    }

    /** The room that was asked for, or else the one that holds their place, or else the liveliest with space. */
    Room roomFor(Greeting.Connect request) {
        if (request.match() != Request.Join.ANY_MATCH) {
            return rooms.get(request.match() - 1);
        }
        Comparator<Room> preference = Comparator.<Room, Boolean>comparing(
                        room -> room.people().holds(request.token()))
                .thenComparing(room -> hasSpace(room, request))
                .thenComparing(room -> request.spectate() || room.expected() < room.seats())
                .thenComparingInt(Room::expected)
                .thenComparing(room -> room.match() != null);
        return Collections.max(rooms, preference);
    }

    void usher(Connection connection, Room room) {
        room.expect(connection);
        wake();
    }

    /** A person who asks twice, because the first answer was lost, is not in their own way. */
    private static long seatsOf(InetAddress address, Greeting.Connect request, Collection<Connection> connections) {
        return connections.stream()
                .filter(other -> other.link.peer().getAddress().equals(address) && !other.replacedBy(request))
                .count();
    }

    private static boolean hasSpace(Room room, Greeting.Connect request) {
        return request.spectate()
                ? room.people().spectators() < Config.MAX_SPECTATORS
                : room.expected() < Config.MAX_PLAYERS;
    }
}
