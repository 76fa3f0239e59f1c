package sirocco.net.server;

import java.net.InetAddress;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.session.Ending;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.SecretKey;

/** Decides whether a newcomer may come in, and which room they go to. Any thread may ask it. */
final class Admission {
    private final Server server;
    private final List<Room> rooms;
    private final Set<InetAddress> bannedAddresses = ConcurrentHashMap.newKeySet();
    private final Set<SecretKey> bannedTokens = ConcurrentHashMap.newKeySet();
    private volatile Runnable alarm = () -> {};

    Admission(Server server, List<Room> rooms) {
        this.server = server;
        this.rooms = rooms;
    }

    /** Says how to wake a sleeping server. */
    void onArrival(Runnable wake) {
        alarm = wake;
    }

    void ban(InetAddress address, SecretKey token) {
        bannedAddresses.add(address);
        bannedTokens.add(token);
    }

    /** Why a request is turned away before it reaches a room, or null. */
    @Nullable
    Ending refusal(Greeting.Connect request, InetAddress from) {
        if (bannedAddresses.contains(from) || bannedTokens.contains(request.token())) {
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
            return null;
        }
        if (server.draining()) {
            return Refusals.CLOSING;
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
                .thenComparingInt(Room::expected)
                .thenComparing(room -> room.match() != null);
        return Collections.max(rooms, preference);
    }

    void usher(Connection connection, Room room) {
        room.expect(connection);
        alarm.run();
    }

    private static boolean hasSpace(Room room, Greeting.Connect request) {
        return request.spectate()
                ? room.people().spectators() < Config.MAX_SPECTATORS
                : room.expected() < Config.MAX_PLAYERS;
    }
}
