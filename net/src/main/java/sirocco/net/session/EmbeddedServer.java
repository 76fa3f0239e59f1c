package sirocco.net.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sirocco.core.io.UserError;
import sirocco.core.loop.Clock;
import sirocco.core.loop.Time;
import sirocco.core.session.Ending;
import sirocco.core.session.Lobby;
import sirocco.core.session.MatchOptions;
import sirocco.net.client.Client;
import sirocco.net.client.Handshake;
import sirocco.net.client.Uplink;
import sirocco.net.match.Summary;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.server.Server;
import sirocco.net.server.Workers;
import sirocco.net.transport.MemoryNetwork;

/** A server in this program, which its host's client reaches through memory as any other would through a socket. */
final class EmbeddedServer {
    private final SessionContext context;
    private final Clock clock;
    private final Server server;
    private @Nullable Workers workers;
    private boolean closed;

    EmbeddedServer(SessionContext context, Clock clock, MatchOptions options, @Nullable ReplayFolder replays) {
        this.context = context;
        this.clock = clock;
        server = new Server(context.resources(), List.of(options), Server.Purpose.EMBEDDED, 1, clock, replays);
        if (context.picture().waits()) {
            server.hostEntrance().waitForPicture();
        }
    }

    Server server() {
        return server;
    }

    /** Sets the server going, once it has been told all that it needs, and returns the host's way in. */
    Uplink start(Handshake handshake) {
        MemoryNetwork memory = new MemoryNetwork();
        Uplink uplink = new Uplink(memory, server.admitHost(memory), handshake, clock);
        workers = context.threaded() ? new Workers(server) : null;
        return uplink;
    }

    /** The host is in once the first match has loaded, since a map with a mistake would end it. */
    boolean connect(Client host) {
        step();
        host.connect();
        Lobby lobby = context.status().lobby;
        return host.hasMatch() || (lobby.open() && lobby.next().map() != null);
    }

    void update(Client host, Time time) {
        step();
        host.update(time);
        OptionalLong pictured = host.picturedMatch();
        if (pictured.isPresent()) {
            server.hostEntrance().pictured(pictured.getAsLong());
        }
    }

    @Nullable
    Ending ending(Client host) {
        UserError failure = server.loadFailure();
        return failure == null
                ? host.ending()
                : new Ending(Ending.Reason.BAD_DATA, Objects.toString(failure.getMessage()));
    }

    /** A host who was a guest before records through their client. */
    Optional<Path> replay(Client host) {
        return server.replay().or(host::replay);
    }

    Optional<Summary> summary(Client host) {
        List<Summary> ended = server.summaries();
        Path replay = replay(host).orElse(null);
        return closed && !ended.isEmpty()
                ? Optional.of(ended.get(ended.size() - 1).recordedIn(replay))
                : host.summary(replay);
    }

    /** @param how closes the server, with the word that its people are to get */
    void close(Consumer<Server> how) {
        if (workers != null) {
            workers.close();
        }
        how.accept(server);
        closed = true;
    }

    private void step() {
        if (workers == null) {
            server.step();
        }
    }
}
