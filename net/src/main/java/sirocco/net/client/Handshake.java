package sirocco.net.client;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import sirocco.core.input.Loadout;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.SeatProof;
import sirocco.net.protocol.SeatToken;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Timing;
import sirocco.net.protocol.Version;

/** A client's half of the handshake. It is the same for joining and for coming back. */
public final class Handshake {
    private static final long RESEND_INTERVAL = 80 * Timing.MILLISECOND;

    /** If so many requests with one cookie bring nothing, the address may have changed, and it starts over. */
    private static final int CONNECTS_PER_COOKIE = 10;

    /** A seat that stays in use for this long is not one that this player has just crashed out of. */
    private static final long CONTEST_NANOS = 2 * Timing.SEAT_IN_USE_NANOS;

    private final Version version;
    private final Request.Join join;
    private final @Nullable Ticket ticket;
    private Profile player;
    private OptionalLong contestedSince = OptionalLong.empty();
    private long nonce = SecretKey.randomWord();
    private Greeting.@Nullable Connect connect;
    private int connectsSent;
    private long dueAt = Long.MIN_VALUE;
    private boolean window;

    /** @param secret says who this client is: whoever comes back with it gets the same seat */
    public Handshake(Version version, Request.Join join, SecretKey secret) {
        this(version, join, Ticket.unstored(secret));
    }

    /** @param ticket null for a game that nobody else can join, where no seat needs proving */
    public Handshake(Version version, Request.Join join, @Nullable Ticket ticket) {
        this.version = version;
        this.join = join;
        this.ticket = ticket;
        this.player = join.player();
    }

    /** Makes this the loadout that a server is told of, if it does not know the player yet. */
    void equip(Loadout loadout) {
        player = new Profile(player.name(), loadout);
    }

    /** Says whether this client must load a picture of each match, and is to be kept out of harm's way meanwhile. */
    public Handshake inWindow(boolean loads) {
        window = loads;
        return this;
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
    SecretKey accept(Greeting.Challenge challenge, int filesHeld) {
        if (connect != null) {
            return null;
        }
        SecretKey key = challenge.key(join.password());
        Greeting.Caller caller = ticket == null
                ? new Greeting.Caller(SeatProof.NONE, 0, filesHeld)
                : new Greeting.Caller(
                        new SeatToken(ticket.secret(), challenge.game()).prove(key), ticket.visit(), filesHeld);
        connect = new Greeting.Connect(
                nonce,
                challenge.cookie(),
                Greeting.Connect.proofOf(key),
                caller,
                player,
                join.match(),
                join.spectate(),
                window);
        dueAt = Long.MIN_VALUE;
        return key;
    }

    /** The server says that another run of the game has the seat. If that lasts, this one takes a new ticket. */
    void contested(long now) {
        if (contestedSince.isEmpty()) {
            contestedSince = OptionalLong.of(now);
        } else if (ticket != null && now - contestedSince.getAsLong() > CONTEST_NANOS) {
            ticket.renew();
            finish();
        }
    }

    /** Gets ready for the next time. */
    void finish() {
        contestedSince = OptionalLong.empty();
        restart();
    }

    private void restart() {
        nonce = SecretKey.randomWord();
        connect = null;
        connectsSent = 0;
    }
}
