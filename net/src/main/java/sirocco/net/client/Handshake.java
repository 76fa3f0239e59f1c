package sirocco.net.client;

import org.jspecify.annotations.Nullable;
import sirocco.core.session.Request;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Timing;
import sirocco.net.protocol.Version;

/** A client's half of the handshake. It is the same for joining and for coming back. */
public final class Handshake {
    private static final long RESEND_INTERVAL = 80 * Timing.MILLISECOND;

    /** If so many requests with one cookie bring nothing, the address may have changed, and it starts over. */
    private static final int CONNECTS_PER_COOKIE = 10;

    private final Version version;
    private final Request.Join join;
    private final SecretKey secret;
    private long nonce = SecretKey.randomWord();
    private Greeting.@Nullable Connect connect;
    private int connectsSent;
    private long dueAt = Long.MIN_VALUE;

    /** @param secret says who this client is: whoever comes back with it gets the same seat */
    public Handshake(Version version, Request.Join join, SecretKey secret) {
        this.version = version;
        this.join = join;
        this.secret = secret;
    }

    /** The greeting to send now, if one is due. */
    @Nullable
    Greeting due(long now) {
        if (now < dueAt) {
            return null;
        }
        dueAt = now + RESEND_INTERVAL;
        if (connect != null && ++connectsSent > CONNECTS_PER_COOKIE) {
            restart();
        }
        return connect == null ? new Greeting.Hello(nonce, version) : connect;
    }

    boolean answeredBy(Greeting greeting) {
        return greeting.nonce() == nonce;
    }

    /** Takes the server's cookie, and returns the key of the link that it offers, or null for a repeated offer. */
    @Nullable
    SecretKey accept(Greeting.Challenge challenge) {
        if (connect != null) {
            return null;
        }
        SecretKey key = challenge.key(join.password());
        // Each server is shown another token, so none can take this player's seat on another.
        SecretKey token = secret.branch(challenge.server());
        connect = new Greeting.Connect(
                nonce,
                challenge.cookie(),
                Greeting.Connect.proofOf(key),
                token,
                join.player(),
                join.match(),
                join.spectate());
        dueAt = Long.MIN_VALUE;
        return key;
    }

    void restart() {
        nonce = SecretKey.randomWord();
        connect = null;
        connectsSent = 0;
    }
}
