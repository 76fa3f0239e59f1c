package sirocco.net.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import sirocco.core.io.UserError;
import sirocco.core.loop.Time;
import sirocco.core.query.BotPlans;
import sirocco.core.session.Ending;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Standpoint;
import sirocco.core.session.Status;
import sirocco.core.view.Snapshot;
import sirocco.net.client.Client;
import sirocco.net.client.ClientStorage;
import sirocco.net.client.Handshake;
import sirocco.net.client.Ticket;
import sirocco.net.client.Uplink;
import sirocco.net.match.Summary;
import sirocco.net.protocol.Version;
import sirocco.net.server.Server;
import sirocco.net.server.Workers;
import sirocco.net.transport.MemoryNetwork;
import sirocco.net.transport.Network;

/**
 * A server in this program, and a client that reaches it through memory as any other would through a socket: solo
 * play, hosting, the demo and the menus' backdrop.
 */
final class OwnSession implements Session {
    private final Status status;
    private final boolean open;
    private final PausableClock clock;
    private final Server server;
    private final Client client;
    private final @Nullable Workers workers;
    private boolean closed;

    /** @param hosting how to open it to the LAN, or null to open no socket */
    OwnSession(
            SessionContext context, MatchOptions options, Profile player, @Nullable Hosting hosting, RoomRules room) {
        this(context, options, player, hosting, room, Optional.empty());
    }

    private OwnSession(
            SessionContext context,
            MatchOptions options,
            Profile player,
            @Nullable Hosting hosting,
            RoomRules room,
            Optional<Standpoint> place) {
        status = context.status();
        open = hosting != null;
        clock = new PausableClock(context.clock());
        boolean backdrop = status.kind == Status.Kind.BACKDROP;
        server = new Server(
                context.resources(),
                List.of(options),
                Server.Purpose.EMBEDDED,
                1,
                clock,
                backdrop ? null : context.replays());
        server.follow(room);
        place.ifPresent(server::placeHost);
        if (context.picture().waits()) {
            server.waitForHost();
        }
        if (hosting != null) {
            status.addresses = server.listen(context.network(), hosting).stream()
                    .map(Network::text)
                    .toList();
        }
        MemoryNetwork memory = new MemoryNetwork();
        boolean watches = backdrop || status.kind == Status.Kind.DEMO;
        Request.Join join = new Request.Join("", "", Request.Join.ANY_MATCH, watches, player);
        Handshake handshake = new Handshake(Version.current(), join, (Ticket) null);
        Uplink uplink = new Uplink(memory, server.admitHost(memory), handshake, clock);
        client = new Client(
                context.resources(),
                uplink,
                clock,
                context.bus(),
                context.picture(),
                status,
                new ClientStorage(null, context.folder("logs")));
        if (backdrop) {
            client.handle(new Request.Look(Snapshot.Viewpoint.TOUR));
        }
        workers = context.threaded() ? new Workers(server) : null;
    }

    static OwnSession edited(SessionContext context, Request.PlayEdited request) {
        MatchOptions match = request.match();
        return new OwnSession(
                context.with(context.resources().with(request.map(), request.content())),
                new MatchOptions(match.seed(), match.rules(), match.bots()),
                request.player(),
                null,
                RoomRules.PLAIN,
                request.place());
    }

    /** It is in once the first match has loaded, since a map with a mistake would end it. */
    @Override
    public boolean connect() {
        stepServer();
        client.connect();
        return client.hasMatch() || (status.lobby.open() && status.lobby.next().map() != null);
    }

    @Override
    public void update(Time time) {
        stepServer();
        client.update(time);
        OptionalLong pictured = client.picturedMatch();
        if (pictured.isPresent()) {
            server.hostSees(pictured.getAsLong());
        }
        applyPause();
    }

    @Override
    public void handle(Request request) {
        if (request instanceof Request.Pause pause) {
            status.paused = pause.paused() && !open;
            applyPause();
        } else if (request instanceof Request.HostOrder order) {
            server.order(1, order);
        } else {
            client.handle(request);
        }
    }

    @Override
    public @Nullable Ending ending() {
        UserError failure = server.loadFailure();
        return failure == null
                ? client.ending()
                : new Ending(Ending.Reason.BAD_DATA, Objects.toString(failure.getMessage()));
    }

    @Override
    public Optional<Summary> summary() {
        List<Summary> ended = server.summaries();
        Optional<Summary> match = closed && !ended.isEmpty()
                ? Optional.of(ended.get(ended.size() - 1))
                : client.summary(replay().orElse(null));
        return open ? match.map(summary -> summary.with(client.figures())) : match;
    }

    @Override
    public Optional<Path> replay() {
        return server.replay();
    }

    @Override
    public void readPlans(BotPlans into) {
        server.readPlans(into);
    }

    @Override
    public void close() {
        if (workers != null) {
            workers.close();
        }
        server.close();
        client.close();
        closed = true;
    }

    private void stepServer() {
        if (workers == null) {
            server.step();
        }
    }

    /** A pause waits for the first picture, which would never come with the clock stopped. */
    private void applyPause() {
        clock.pause(status.paused && status.phase == Status.Phase.PLAYING);
    }
}
