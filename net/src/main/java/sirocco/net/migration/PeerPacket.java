package sirocco.net.migration;

import java.net.InetSocketAddress;
import java.util.Comparator;
import java.util.List;
import sirocco.net.client.GameProgress;
import sirocco.net.protocol.SecretKey;

/** A datagram between the people of one game that passes no host. Each is signed with the game's key. */
public sealed interface PeerPacket {
    /** How sure a guest is that its host is gone. Their order is part of the wire format. */
    enum Doubt {
        /** It asks around, but would not yet vote. */
        BRIEF,
        SILENT,
        GOODBYE
    }

    /**
     * From a guest who does not hear the host.
     *
     * @param lostHost that host's server id
     * @param rank its place in the line, or {@link Succession#NO_RANK} if it cannot or will not host
     * @param backs the seat that it wants as the host. It is its own if it knows of none that could be
     */
    record Search(SecretKey seat, Doubt doubt, long lostHost, GameProgress progress, int rank, SecretKey backs)
            implements PeerPacket {
        boolean votes() {
            return doubt != Doubt.BRIEF;
        }

        Search backing(SecretKey candidate) {
            return new Search(seat, doubt, lostHost, progress, rank, candidate);
        }
    }

    /**
     * From a host, to those who are not with it.
     *
     * @param id its {@link Participant#id}
     * @param people how many are with it
     * @param answer whether it answers a packet, and so shows that both ways are open
     */
    record Claim(long host, int term, boolean alone, int id, int people, boolean answer) implements PeerPacket {
        /** More people win. On a tie the older host yields, but never to one who went on alone. */
        private static final Comparator<Claim> STRENGTH = Comparator.comparingInt(Claim::people)
                .thenComparing(claim -> !claim.alone())
                .thenComparingInt(Claim::term)
                .thenComparingInt(claim -> -claim.id())
                .thenComparingLong(Claim::host);

        boolean beats(Claim other) {
            return STRENGTH.compare(this, other) > 0;
        }
    }

    /** Says where the sender's host is. */
    record Referral(InetSocketAddress host) implements PeerPacket {}

    /** Sealed ticks for a successor: those that follow {@code after}. */
    record SealedTicks(GameProgress after, List<byte[]> coded) implements PeerPacket {}

    /** Whether a datagram is one of these, and neither a greeting nor a packet on a link. */
    static boolean begins(byte[] data, int length) {
        return length > 0 && data[0] == PeerPackets.MAGIC;
    }

    /** @throws Malformed if it is not signed with this key, or does not parse */
    static PeerPacket read(byte[] datagram, SecretKey key) {
        return PeerPackets.read(datagram, key);
    }

    default byte[] toBytes(SecretKey key) {
        return PeerPackets.write(this, key);
    }
}
