package sirocco.net.protocol;

import java.util.zip.CRC32;
import sirocco.core.session.Ending;
import sirocco.core.session.Hosting;
import sirocco.core.session.Profile;
import sirocco.net.wire.BitReader;

/**
 * A datagram between strangers: finding a server, and shaking hands with it. A client picks the nonce, and an answer
 * repeats it. Hello, Refusal, Query and Info keep their layout in every release, so that each can name the other.
 */
public sealed interface Greeting {
    /** Requests are padded to this, and no answer is larger, so that a forged sender gains nothing. */
    int REQUEST_BYTES = 256;

    /** Queries are broadcast to so many ports from the default one on. */
    int QUERIED_PORTS = 8;

    /** Where those who look for games listen for announcements. */
    int ANNOUNCEMENT_PORT = Hosting.DEFAULT_PORT - 1;

    int MAX_SERVER_NAME_LENGTH = 40;
    int MAX_MATCHES = 1000;

    long nonce();

    /** Asks for a cookie. */
    record Hello(long nonce, Version version) implements Greeting {}

    /**
     * The cookie, which only someone who really is at the address receives. The server remembers nothing of it.
     *
     * @param game stays the same when another host takes over
     */
    record Challenge(long nonce, long cookie, long server, long game, boolean locked) implements Greeting {
        /** The key of the link, which nobody can work out without the password. */
        public SecretKey key(String password) {
            return SecretKey.derive(locked ? password : "", nonce, cookie, server);
        }
    }

    /**
     * Asks to come in. The answer is the first packet on the link.
     *
     * @param proof shows that the client has the link's key
     * @param window whether it must load a picture of each match before it can play
     */
    record Connect(
            long nonce,
            long cookie,
            long proof,
            Caller caller,
            Profile player,
            int match,
            boolean spectate,
            boolean window)
            implements Greeting {
        public static long proofOf(SecretKey key) {
            return key.branch(0).low();
        }

        /** Names the client's seat, now and when it comes back. */
        public SecretKey token() {
            return caller.proof().seat();
        }
    }

    /**
     * Who is connecting.
     *
     * @param visit differs from one run of the game to the next, and so tells apart two copies of one ticket
     * @param files the {@link #checksum} of the map and the data that the client holds already
     */
    record Caller(SeatProof proof, int visit, int files) {
        public static int checksum(byte[] mapMessage, byte[] dataMessage) {
            CRC32 sum = new CRC32();
            sum.update(mapMessage);
            sum.update(dataMessage);
            return (int) sum.getValue();
        }
    }

    /** Says no. */
    record Refusal(long nonce, Ending ending) implements Greeting {}

    /** Asks who is there. */
    record Query(long nonce) implements Greeting {}

    /** A server that a broadcast query would not reach says that it is there, and can then be asked directly. */
    record Announcement(long nonce) implements Greeting {}

    /** A server describes itself. {@code server} is the same on all of its interfaces. Release 0.1 names no mode or map. */
    record Info(
            long nonce,
            long server,
            Version version,
            String name,
            boolean locked,
            String mode,
            int matches,
            int people,
            int bots,
            String map)
            implements Greeting {}

    /** Whether a datagram is a greeting, rather than a packet on a link. */
    static boolean begins(byte[] data, int offset, int length) {
        return length > 0 && data[offset] == Greetings.MAGIC >>> 24;
    }

    static Greeting read(BitReader in) {
        return Greetings.read(in);
    }

    default byte[] toBytes() {
        return Greetings.write(this);
    }
}
