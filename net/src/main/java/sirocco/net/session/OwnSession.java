package sirocco.net.session;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sirocco.core.loop.Time;
import sirocco.core.query.BotPlans;
import sirocco.core.session.Ending;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Standpoint;
import sirocco.core.session.Status;
import sirocco.core.view.Snapshot;
import sirocco.net.client.Client;
import sirocco.net.client.Handshake;
import sirocco.net.client.Ticket;
import sirocco.net.client.Uplink;
import sirocco.net.match.Summary;
import sirocco.net.protocol.Version;
import sirocco.net.server.Server;

/** A game that opens no socket: solo play, the demo and the menus' backdrop. */
final class OwnSession implements Session {
    private final Status status;
    private final PausableClock clock;
    private final EmbeddedServer own;
    private final Client client;

    OwnSession(SessionContext context, MatchOptions options, Profile player, RoomRules room) {
        this(context, options, player, room, Optional.empty());
    }

    private OwnSession(
            SessionContext context, MatchOptions options, Profile player, RoomRules room, Optional<Standpoint> place) {
        status = context.status();
        clock = new PausableClock(context.clock());
        boolean backdrop = status.kind == Status.Kind.BACKDROP;
        own = new EmbeddedServer(context, clock, options, backdrop ? null : context.replays());
        own.server().follow(room);
        place.ifPresent(own.server().hostEntrance()::placeAt);
        boolean watches = backdrop || status.kind == Status.Kind.DEMO;
        Request.Join join = new Request.Join("", "", Request.Join.ANY_MATCH, watches, player);
        Uplink uplink = own.start(new Handshake(Version.current(), join, (Ticket) null));
        client = context.client(uplink, clock, context.storage(false));
        if (backdrop) {
            client.handle(new Request.Look(Snapshot.Viewpoint.TOUR));
        }
    }

    static OwnSession edited(SessionContext context, Request.PlayEdited request) {
        MatchOptions match = request.match();
        return new OwnSession(
                context.with(context.resources().with(request.map(), request.content())),
                new MatchOptions(match.seed(), match.rules(), match.bots()),
                request.player(),
                RoomRules.PLAIN,
                request.place());
    }

    @Override
    public boolean connect() {
        return own.connect(client);
    }

    @Override
    public void update(Time time) {
        own.update(client, time);
        applyPause();
    }

    @Override
    public void handle(Request request) {
        if (request instanceof Request.Pause pause) {
            status.paused = pause.paused();
            applyPause();
        } else if (request instanceof Request.HostOrder order) {
            own.server().order(1, order);
        } else {
            client.handle(request);
        }
    }

    @Override
    public @Nullable Ending ending() {
        return own.ending(client);
    }

    @Override
    public Optional<Summary> summary() {
        return own.summary(client);
    }

    @Override
    public Optional<Path> replay() {
        return own.replay(client);
    }

    @Override
    public void readPlans(BotPlans into) {
        own.server().readPlans(into);
    }

    @Override
    public void close() {
        own.close(Server::close);
        client.close();
    }

    /** A pause waits for the first picture, which would never come with the clock stopped. */
    private void applyPause() {
        clock.pause(status.paused && status.phase == Status.Phase.PLAYING);
    }
}
