package sirocco.net.session;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sirocco.core.loop.Time;
import sirocco.core.session.Ending;
import sirocco.core.session.Request;
import sirocco.net.client.Client;
import sirocco.net.client.ClientStorage;
import sirocco.net.client.Handshake;
import sirocco.net.client.Ticket;
import sirocco.net.client.Uplink;
import sirocco.net.discovery.Locator;
import sirocco.net.match.Summary;
import sirocco.net.protocol.Version;
import sirocco.net.transport.Network;

/** A visit to another program's server: finding it, and then playing or watching there. */
final class GuestSession implements Session {
    private final SessionContext context;
    private final Request.Join join;
    private final Version version;
    private final Locator locator;
    private final Ticket ticket;
    private @Nullable Client client;

    GuestSession(SessionContext context, Request.Join join) {
        this.context = context;
        this.join = join;
        version = Version.current();
        locator = new Locator(context.network(), context.clock(), version, join.address());
        ticket = Ticket.take(context.folder("cache"), join.player().name());
        context.status().note = locator.note();
    }

    @Override
    public boolean connect() {
        locate();
        if (client != null) {
            client.connect();
        }
        return client != null && client.admitted();
    }

    @Override
    public void update(Time time) {
        locate();
        if (client != null) {
            client.update(time);
        }
    }

    @Override
    public void handle(Request request) {
        if (client != null) {
            client.handle(request);
        }
    }

    @Override
    public @Nullable Ending ending() {
        return client == null ? locator.ending() : client.ending();
    }

    @Override
    public Optional<Summary> summary() {
        Client joined = client;
        return joined == null
                ? Optional.empty()
                : joined.summary(replay().orElse(null)).map(summary -> summary.with(joined.figures()));
    }

    @Override
    public Optional<Path> replay() {
        return client == null ? Optional.empty() : client.replay();
    }

    @Override
    public void close() {
        locator.close();
        if (client != null) {
            client.close();
        }
        ticket.close();
    }

    private void locate() {
        if (client == null) {
            locator.poll().ifPresent(this::connectTo);
        }
    }

    private void connectTo(InetSocketAddress server) {
        locator.close();
        Handshake handshake =
                new Handshake(version, join, ticket).inWindow(context.picture().waits());
        Uplink uplink = new Uplink(context.network(), server, handshake, context.clock());
        ClientStorage storage = new ClientStorage(context.replays(), context.folder("logs"));
        client = new Client(
                context.resources(),
                uplink,
                context.clock(),
                context.bus(),
                context.picture(),
                context.status(),
                storage);
        context.status().note = "Connecting to " + Network.text(server);
    }
}
