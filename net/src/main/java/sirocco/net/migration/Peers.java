package sirocco.net.migration;

import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.Succession;
import sirocco.net.protocol.Timing;

/** The other people of a game: where each has been seen, and the way to send to them. */
final class Peers {
    private static final int MAX_ADDRESSES = 128;

    /** Somebody who went silent is looked for this long, in case they are in another half of the game. */
    private static final long REMEMBERED_NANOS = 3600 * Timing.SECOND;

    private final GameSocket socket;

    /** When each was last heard of, the oldest first. */
    private final Map<InetSocketAddress, Long> addresses = new LinkedHashMap<>();

    private Succession succession;
    private int id;

    Peers(GameSocket socket, Message.Successors first) {
        this.socket = socket;
        this.succession = first.succession();
        this.id = first.id();
    }

    /** An address that means "this computer" to the one who named it means that one's computer here. */
    static InetSocketAddress seenFromHere(InetSocketAddress address, InetSocketAddress namedBy) {
        return address.getAddress().isLoopbackAddress() && !namedBy.getAddress().isLoopbackAddress()
                ? new InetSocketAddress(namedBy.getAddress(), address.getPort())
                : address;
    }

    /** The newest, with every address as this computer reaches it. */
    Succession succession() {
        return succession;
    }

    /** This computer's seat in it. */
    Succession.Holder self() {
        return succession.holder(id).orElseThrow();
    }

    /** Takes a list from the host at an address. Whoever was with that host and is gone from it has left for good. */
    void update(Message.Successors message, InetSocketAddress host, long now) {
        Succession last = succession;
        succession = message.succession()
                .withSeats(message.succession().seats().stream()
                        .map(holder -> holder.at(holder.host() ? host : seenFromHere(holder.address(), host)))
                        .toList());
        id = message.id();
        if (last.lineage().equals(succession.lineage())) {
            last.seats().stream()
                    .filter(holder -> holder.present() && succession.rankOf(holder.seat()) == Succession.NO_RANK)
                    .forEach(holder -> forget(holder.address()));
        }
        succession.seats().stream().filter(holder -> holder.id() != id).forEach(holder -> note(holder.address(), now));
    }

    void note(InetSocketAddress address, long now) {
        addresses.remove(address);
        addresses.put(address, now);
        if (addresses.size() > MAX_ADDRESSES) {
            addresses.remove(addresses.keySet().iterator().next());
        }
    }

    void forget(InetSocketAddress address) {
        addresses.remove(address);
    }

    /** Whether the host's list has somebody at this address as being with it. */
    boolean isPresent(InetSocketAddress address) {
        return succession.seats().stream()
                .anyMatch(holder -> holder.present() && holder.address().equals(address));
    }

    void send(InetSocketAddress to, PeerPacket packet) {
        socket.send(to, packet.toBytes(succession.lineage().key()));
    }

    void sendToAll(PeerPacket packet, Predicate<InetSocketAddress> audience, long now) {
        addresses.entrySet().removeIf(seen -> now - seen.getValue() > REMEMBERED_NANOS && !isPresent(seen.getKey()));
        byte[] datagram = packet.toBytes(succession.lineage().key());
        addresses.keySet().stream().filter(audience).forEach(address -> socket.send(address, datagram));
    }
}
