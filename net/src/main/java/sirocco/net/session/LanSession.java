package sirocco.net.session;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.loop.Time;
import sirocco.core.query.BotPlans;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.vocabulary.Topics;
import sirocco.net.admin.HouseRules;
import sirocco.net.client.Client;
import sirocco.net.client.Handshake;
import sirocco.net.client.Ticket;
import sirocco.net.client.Uplink;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.migration.GameSocket;
import sirocco.net.migration.HostChange;
import sirocco.net.migration.Migration;
import sirocco.net.protocol.Succession;
import sirocco.net.protocol.Takeover;
import sirocco.net.protocol.Version;
import sirocco.net.server.Server;
import sirocco.net.transport.Network;
import sirocco.net.wire.Malformed;

/** A person's stay in a game on the LAN. One client and one port last through it, whoever is the host at the time. */
final class LanSession implements Session {
    private static final Logger LOG = LoggerFactory.getLogger(LanSession.class);

    private final SessionContext context;
    private final Status status;
    private final Request.Join join;
    private final GameSocket socket;
    private final Ticket ticket;
    private final Handshake handshake;
    private final Client client;
    private final Migration migration;
    private final HeirWarmUp warmUp;

    /** Null while another computer is the host. */
    private @Nullable EmbeddedServer own;

    /** Whether a host that closes leaves the game to a guest. One who took it over does, unless told otherwise. */
    private boolean handsOver;

    private @Nullable Ending failure;
    private int migrationsTold;

    private LanSession(
            SessionContext context,
            Request.Join join,
            GameSocket socket,
            @Nullable EmbeddedServer own,
            Function<Handshake, Uplink> way) {
        this.context = context;
        this.status = context.status();
        this.join = join;
        this.socket = socket;
        this.own = own;
        ticket = Ticket.take(context.folder("cache"), join.player().name());
        // A guest has no soldier while its window loads. The first host needs no such wait, since its match stands
        // still.
        handshake = new Handshake(Version.current(), join, ticket)
                .inWindow(own == null && context.picture().waits());
        client = context.client(way.apply(handshake), context.clock(), context.storage(own == null));
        migration = new Migration(socket, client, status, context.clock());
        migration.becomeHost(own == null ? null : own.server()::peopleHeard);
        warmUp = new HeirWarmUp(context.threaded());
    }

    /** @throws UserError if the port cannot be listened on */
    static LanSession hosting(SessionContext context, Request.Host request) {
        GameSocket socket = new GameSocket(context.network());
        EmbeddedServer own = new EmbeddedServer(context, context.clock(), request.match(), context.replays());
        own.server().follow(request.room());
        listen(own, socket, request.hosting(), context.status());
        Request.Join join =
                new Request.Join("", request.hosting().password(), Request.Join.ANY_MATCH, false, request.player());
        return new LanSession(context, join, socket, own, own::start);
    }

    static LanSession joining(SessionContext context, Request.Join join, InetSocketAddress server) {
        GameSocket socket = new GameSocket(context.network());
        return new LanSession(
                context, join, socket, null, handshake -> new Uplink(socket, server, handshake, context.clock()));
    }

    @Override
    public boolean connect() {
        if (own != null) {
            return own.connect(client);
        }
        client.connect();
        return client.admitted();
    }

    @Override
    public void update(Time time) {
        if (own == null) {
            client.update(time);
        } else {
            own.update(client, time);
        }
        try {
            HostChange change = ending() == null ? migration.update() : null;
            if (change instanceof HostChange.Follow follow) {
                follow(follow.host());
            } else if (change instanceof HostChange.Host host) {
                takeOver(host.takeover(), host.resources());
            }
        } catch (Malformed e) {
            failure = new Ending(
                    Ending.Reason.BAD_DATA, "The game cannot be taken over: " + e.getMessage() + ". Join again.");
        }
        warmUp.update(migration.isNextInLine(), client.room());
        tellOfNewHost();
    }

    @Override
    public void handle(Request request) {
        if (request instanceof Request.Volunteer offer) {
            migration.volunteer(offer.willing());
        } else if (request instanceof Request.GoOnAlone) {
            migration.goOnAlone();
        } else if (request instanceof Request.Leave || request instanceof Request.HandOver) {
            handsOver = request instanceof Request.HandOver;
        } else if (request instanceof Request.HostOrder order && own != null) {
            own.server().order(1, order);
        } else {
            client.handle(request);
        }
    }

    @Override
    public @Nullable Ending ending() {
        return failure != null ? failure : own == null ? client.ending() : own.ending(client);
    }

    @Override
    public Optional<Summary> summary() {
        Optional<Summary> match = own == null ? client.summary(replay().orElse(null)) : own.summary(client);
        return match.map(summary -> summary.with(client.figures()));
    }

    @Override
    public Optional<Path> replay() {
        return own == null ? client.replay() : own.replay(client);
    }

    @Override
    public void readPlans(BotPlans into) {
        if (own != null) {
            own.server().readPlans(into);
        }
    }

    @Override
    public void close() {
        if (own != null) {
            boolean goesOn = handsOver && !status.successor.isEmpty();
            if (goesOn) {
                LOG.info("Handing the game over to {}", status.successor);
            }
            own.close(goesOn ? Server::handOver : Server::close);
            // The last ticks belong in a replay that the client writes.
            client.connect();
        }
        client.close();
        socket.close();
        ticket.close();
    }

    private void follow(InetSocketAddress host) {
        if (own != null) {
            LOG.info("More of the game's people are with the host at {}, so this one yields", Network.text(host));
            own.close(Server::merge);
            own = null;
            status.kind = join.spectate() ? Status.Kind.SPECTATOR : Status.Kind.GUEST;
            status.addresses = List.of();
        }
        handshake.inWindow(context.picture().waits());
        client.moveTo(new Uplink(socket, host, handshake, context.clock()).returning(), context.storage(true));
        migration.becomeHost(null);
    }

    private void takeOver(Takeover takeover, MatchResources resources) {
        Succession line = takeover.succession();
        MatchOptions next = takeover.next();
        EmbeddedServer server = new EmbeddedServer(
                context.with(resources),
                context.clock(),
                resources.mapName().equals(next.map()) ? next.withMap(null) : next,
                null);
        server.server().takeOver(takeover);
        HouseRules rules = line.houseRules();
        listen(
                server,
                socket,
                new Hosting(line.serverName(), "", 0, rules.password(join.password()), rules.seatsPerAddress()),
                status);
        client.moveTo(server.start(handshake).returning(), context.storage(true));
        migration.becomeHost(server.server()::peopleHeard);
        own = server;
        handsOver = true;
        status.kind = Status.Kind.HOST;
    }

    private void tellOfNewHost() {
        if (migrationsTold == status.graph.migrations || status.changingHost) {
            return;
        }
        migrationsTold = status.graph.migrations;
        String text = own != null ? "You are the host now" : migration.hostName() + " is the host now";
        LOG.info("{}", text);
        context.bus().emit(Topics.SESSION_CHAT, ChatLine.notice(text));
    }

    private static void listen(EmbeddedServer own, GameSocket socket, Hosting hosting, Status status) {
        status.addresses =
                own.server().listen(socket, hosting).stream().map(Network::text).toList();
    }
}
