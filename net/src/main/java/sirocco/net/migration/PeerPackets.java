package sirocco.net.migration;

import java.util.stream.Stream;
import sirocco.core.session.Participant;
import sirocco.net.client.GameProgress;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Succession;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.Records;

/** The code for {@link PeerPacket}s. */
final class PeerPackets {
    static final byte MAGIC = 'M';

    /** The room for ticks and their lengths in one packet. */
    static final int TICK_BYTES = 1100;

    private static final int SEARCH = 0;
    private static final int CLAIM = 1;
    private static final int REFERRAL = 2;
    private static final int TICKS = 3;

    private PeerPackets() {}

    static byte[] write(PeerPacket packet, SecretKey key) {
        BitWriter out = new BitWriter().bits(MAGIC, Byte.SIZE);
        if (packet instanceof PeerPacket.Search search) {
            search.seat().write(out.number(SEARCH));
            write(out.choice(search.doubt()).word(search.lostHost()), search.progress());
            search.backs().write(out.number(search.rank() - (long) Succession.NO_RANK));
        } else if (packet instanceof PeerPacket.Claim claim) {
            out.number(CLAIM).word(claim.host()).number(claim.term()).flag(claim.alone());
            out.number(claim.id()).number(claim.people()).flag(claim.answer());
        } else if (packet instanceof PeerPacket.Referral referral) {
            Records.write(out.number(REFERRAL), referral.host());
        } else if (packet instanceof PeerPacket.SealedTicks ticks) {
            write(out.number(TICKS), ticks.after());
            out.number(ticks.coded().size());
            ticks.coded().forEach(out::block);
        }
        out.padTo(out.length());
        return out.word(key.sign(out.array(), out.length())).toArray();
    }

    static PeerPacket read(byte[] datagram, SecretKey key) {
        int signed = datagram.length - Long.BYTES;
        BitReader in = new BitReader();
        if (signed < 1 || in.open(datagram, signed, Long.BYTES).word() != key.sign(datagram, signed)) {
            throw new Malformed("it is not from this game");
        }
        return switch (in.open(datagram, 1, signed - 1).number(TICKS)) {
            case SEARCH ->
                new PeerPacket.Search(
                        SecretKey.read(in),
                        in.choice(PeerPacket.Doubt.class),
                        in.word(),
                        readProgress(in),
                        in.number(Participant.IDS) + Succession.NO_RANK,
                        SecretKey.read(in));
            case CLAIM ->
                new PeerPacket.Claim(
                        in.word(),
                        in.number(Succession.MAX_COUNT),
                        in.flag(),
                        in.number(Participant.IDS - 1),
                        in.number(Participant.IDS),
                        in.flag());
            case REFERRAL -> new PeerPacket.Referral(Records.readAddress(in));
            default ->
                new PeerPacket.SealedTicks(
                        readProgress(in),
                        Stream.generate(() -> in.block(TICK_BYTES))
                                .limit(in.number(TICK_BYTES))
                                .toList());
        };
    }

    private static void write(BitWriter out, GameProgress progress) {
        out.number(progress.term())
                .word(progress.host())
                .number(progress.stage())
                .number(progress.tick());
    }

    private static GameProgress readProgress(BitReader in) {
        return new GameProgress(
                in.number(Succession.MAX_COUNT),
                in.word(),
                in.number(Succession.MAX_COUNT),
                in.number(Succession.MAX_COUNT));
    }
}
