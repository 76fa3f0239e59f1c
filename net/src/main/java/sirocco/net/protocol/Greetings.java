package sirocco.net.protocol;

import java.nio.charset.StandardCharsets;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.Participant;
import sirocco.core.session.Profile;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.PlainText;
import sirocco.net.wire.Records;

/** The code for {@link Greeting}s. */
final class Greetings {
    /** "SRCO". */
    static final int MAGIC = 0x5352434f;

    private static final int HELLO = 0;
    private static final int CHALLENGE = 1;
    private static final int CONNECT = 2;
    private static final int REFUSAL = 3;
    private static final int QUERY = 4;
    private static final int INFO = 5;
    private static final int ANNOUNCEMENT = 6;

    private static final int LENGTH_BYTES = 2;
    private static final int MAX_COUNT = Greeting.MAX_MATCHES * Participant.IDS;

    private Greetings() {}

    static byte[] write(Greeting greeting) {
        BitWriter out = new BitWriter().bits(MAGIC, Integer.SIZE).word(greeting.nonce());
        if (greeting instanceof Greeting.Hello hello) {
            hello.version().write(out.number(HELLO));
            out.padTo(Greeting.REQUEST_BYTES);
        } else if (greeting instanceof Greeting.Challenge challenge) {
            out.number(CHALLENGE)
                    .word(challenge.cookie())
                    .word(challenge.server())
                    .word(challenge.game())
                    .flag(challenge.locked());
        } else if (greeting instanceof Greeting.Connect connect) {
            write(out.number(CONNECT), connect);
        } else if (greeting instanceof Greeting.Refusal refusal) {
            Messages.write(out.number(REFUSAL), refusal.ending());
        } else if (greeting instanceof Greeting.Info info) {
            write(out.number(INFO), info);
        } else {
            out.number(greeting instanceof Greeting.Query ? QUERY : ANNOUNCEMENT)
                    .padTo(Greeting.REQUEST_BYTES);
        }
        return out.toArray();
    }

    static Greeting read(BitReader in) {
        if (in.small(Integer.SIZE) != MAGIC) {
            throw new Malformed("it is not from Sirocco");
        }
        long nonce = in.word();
        return switch (in.number(ANNOUNCEMENT)) {
            case HELLO -> new Greeting.Hello(nonce, Version.read(in));
            case CHALLENGE -> new Greeting.Challenge(nonce, in.word(), in.word(), in.word(), in.flag());
            case CONNECT -> readConnect(nonce, in);
            case REFUSAL -> new Greeting.Refusal(nonce, Messages.readEnding(in));
            case QUERY -> new Greeting.Query(nonce);
            case INFO -> readInfo(nonce, in);
            default -> new Greeting.Announcement(nonce);
        };
    }

    private static void write(BitWriter out, Greeting.Connect connect) {
        out.word(connect.cookie()).word(connect.proof());
        connect.caller().proof().write(out);
        out.bits(Integer.toUnsignedLong(connect.caller().visit()), Integer.SIZE);
        out.bits(Integer.toUnsignedLong(connect.caller().files()), Integer.SIZE);
        out.text(PlainText.clean(connect.player().name(), Config.MAX_NAME_LENGTH));
        Records.write(out, connect.player().loadout());
        out.signed(connect.match())
                .flag(connect.spectate())
                .flag(connect.window())
                .padTo(Greeting.REQUEST_BYTES);
    }

    private static Greeting readConnect(long nonce, BitReader in) {
        return new Greeting.Connect(
                nonce,
                in.word(),
                in.word(),
                new Greeting.Caller(SeatProof.read(in), in.small(Integer.SIZE), in.small(Integer.SIZE)),
                new Profile(in.text(Config.MAX_NAME_LENGTH), Records.readLoadout(in)),
                in.signedInt(),
                in.flag(),
                in.flag());
    }

    /** Every release must read this to list a server. So it keeps a number that is not used, and grows at its end. */
    private static void write(BitWriter out, Greeting.Info info) {
        info.version().write(out.word(info.server()));
        out.text(info.name()).number(info.locked() ? 1 : 0).number(0);
        out.number(info.matches()).number(info.people()).number(info.bots()).text(info.mode());
        // An answer is never larger than the query, so a long name is cut to the room that is left.
        String map = info.map();
        while (!map.isEmpty()
                && out.length() + LENGTH_BYTES + map.getBytes(StandardCharsets.UTF_8).length > Greeting.REQUEST_BYTES) {
            map = PlainText.clean(map, map.length() - 1);
        }
        out.text(map);
    }

    private static Greeting readInfo(long nonce, BitReader in) {
        long server = in.word();
        Version version = Version.read(in);
        String name = in.text(Greeting.MAX_SERVER_NAME_LENGTH);
        boolean locked = in.number(1) == 1;
        in.number(Byte.MAX_VALUE);
        int matches = in.number(MAX_COUNT);
        int people = in.number(MAX_COUNT);
        int bots = in.number(MAX_COUNT);
        String mode = in.remaining() == 0 ? "" : in.text(ModeType.MAX_NAME_LENGTH);
        String map = in.remaining() == 0 ? "" : in.text(MatchSetup.MAX_MAP_LENGTH);
        return new Greeting.Info(nonce, server, version, name, locked, mode, matches, people, bots, map);
    }
}
