package sirocco.net.server;

import sirocco.core.config.Config;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.session.ChatLine;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.TokenBucket;
import sirocco.net.sealing.InputBuffer;
import sirocco.net.sealing.LagGauge;

/** A person in a room. They outlast any one connection, and any one match. Only the room's thread touches them. */
final class Member {
    private static final int PING_BURST = 3;
    private static final int PINGS_PER_SECOND = 1;
    private static final int ORDER_BURST = 8;
    private static final int ORDERS_PER_SECOND = 2;
    private static final double TEAM_SWITCHES_PER_SECOND = 0.2;

    /** Their slot, or a number past the slots for a spectator. It changes only between matches. */
    int id;

    final String name;
    final SecretKey token;
    final boolean host;
    final TokenBucket requests = new TokenBucket(ORDER_BURST, ORDERS_PER_SECOND);
    final TokenBucket pings = new TokenBucket(PING_BURST, PINGS_PER_SECOND);
    final TokenBucket teamSwitches = new TokenBucket(2, TEAM_SWITCHES_PER_SECOND);

    /** Any thread may read this, and {@link #lastHeard}. */
    volatile Connection connection;

    /** What they wish to spawn with, and what the match has been told of that. */
    Loadout loadout;

    Loadout sealedLoadout;

    /** Their team in the last match, which they keep in the next. */
    int team = Command.Join.ANY_TEAM;

    volatile long lastHeard;
    /** Whether they watch only because the mode has no seat for them. */
    boolean benched;

    /** False while their place is held for them. */
    boolean present = true;

    /** Whether they may become the host. */
    boolean willing;

    // Their part in the running match.

    /** Whether their computer has yet to load it. */
    boolean loading;

    InputBuffer inputs = new InputBuffer(0);
    LagGauge lag = new LagGauge();
    TickFeed feed = new TickFeed();

    Member(int id, String name, SecretKey token, Connection connection, long now) {
        this.id = id;
        this.name = name;
        this.token = token;
        this.host = connection.host;
        this.loadout = connection.request.player().loadout();
        this.sealedLoadout = loadout;
        this.connection = connection;
        this.lastHeard = now;
    }

    boolean plays() {
        return id < Config.MAX_PLAYERS;
    }

    void post(Message message) {
        connection.channel.post(message.toBytes());
    }

    void tell(ChatLine line) {
        post(new Message.Chat(line));
    }
}
