package sirocco.net.session;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sirocco.core.loop.Time;
import sirocco.core.query.BotPlans;
import sirocco.core.session.Ending;
import sirocco.core.session.Request;
import sirocco.net.discovery.Locator;
import sirocco.net.match.Summary;
import sirocco.net.protocol.Version;
import sirocco.net.transport.Network;

/** A visit to another program's server: finding it, and then a {@link LanSession} there. */
final class GuestSession implements Session {
    private final SessionContext context;
    private final Request.Join join;
    private final Locator locator;
    private @Nullable LanSession game;
    private boolean willing;

    GuestSession(SessionContext context, Request.Join join) {
        this.context = context;
        this.join = join;
        locator = new Locator(context.network(), context.clock(), Version.current(), join.address());
        context.status().note = locator.note();
    }

    @Override
    public boolean connect() {
        locate();
        return game != null && game.connect();
    }

    @Override
    public void update(Time time) {
        locate();
        if (game != null) {
            game.update(time);
        }
    }

    @Override
    public void handle(Request request) {
        if (game != null) {
            game.handle(request);
        } else if (request instanceof Request.Volunteer offer) {
            willing = offer.willing();
        }
    }

    @Override
    public @Nullable Ending ending() {
        return game == null ? locator.ending() : game.ending();
    }

    @Override
    public Optional<Summary> summary() {
        return game == null ? Optional.empty() : game.summary();
    }

    @Override
    public Optional<Path> replay() {
        return game == null ? Optional.empty() : game.replay();
    }

    @Override
    public void readPlans(BotPlans into) {
        if (game != null) {
            game.readPlans(into);
        }
    }

    @Override
    public void close() {
        locator.close();
        if (game != null) {
            game.close();
        }
    }

    private void locate() {
        if (game == null) {
            locator.poll().ifPresent(this::connectTo);
        }
    }

    private void connectTo(InetSocketAddress server) {
        locator.close();
        game = LanSession.joining(context, join, server);
        game.handle(new Request.Volunteer(willing));
        context.status().note = "Connecting to " + Network.text(server);
    }
}
