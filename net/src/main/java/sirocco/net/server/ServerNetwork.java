package sirocco.net.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.session.Hosting;
import sirocco.net.discovery.Beacon;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.Lineage;
import sirocco.net.protocol.Version;
import sirocco.net.transport.MemoryNetwork;
import sirocco.net.transport.Network;
import sirocco.net.transport.PortBinder;
import sirocco.net.wire.PlainText;

/** A server as the network sees it: its endpoints and its beacon, and the name, password and identity that they give. */
final class ServerNetwork {
    private static final Logger LOG = LoggerFactory.getLogger(ServerNetwork.class);

    private final Server server;
    private final Version version = Version.current();
    private final List<ServerEndpoint> endpoints = new ArrayList<>();

    private volatile Lineage lineage = Lineage.first();
    private volatile @Nullable Beacon beacon;
    private volatile String name = "";
    private volatile String password = "";
    private volatile boolean listening;
    private volatile boolean onLoopback;

    ServerNetwork(Server server) {
        this.server = server;
    }

    InetSocketAddress admitHost(MemoryNetwork memory) {
        try {
            return open(new ServerEndpoint(server, server::now, true), memory, new InetSocketAddress(0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<InetSocketAddress> listen(Network network, Hosting hosting) {
        name = PlainText.clean(hosting.serverName(), Greeting.MAX_SERVER_NAME_LENGTH);
        password = hosting.password();
        ServerEndpoint endpoint = new ServerEndpoint(server, server::now, false);
        InetSocketAddress bound = PortBinder.open(hosting, address -> open(endpoint, network, address));
        beacon = new Beacon(endpoint::send, bound, network, lineage.term() > 0);
        onLoopback = bound.getAddress().isLoopbackAddress();
        listening = true;
        List<InetSocketAddress> reachable = PortBinder.reachable(bound, network);
        LOG.info(
                "{} is listening on {} (UDP). Join it at {}",
                name.isEmpty() ? "The server" : name,
                Network.text(bound),
                reachable.stream().map(Network::text).collect(Collectors.joining(" or ")));
        return reachable;
    }

    /** Takes its place in a game that had another host before. */
    void succeed(Lineage own) {
        lineage = own;
    }

    /** Tells the LAN of the server, if that is due. */
    void advertise() {
        Beacon shining = beacon;
        if (shining != null) {
            shining.shine(server.now());
        }
    }

    /** What the list of games shows. */
    Greeting describe(long nonce) {
        Room first = server.rooms().get(0);
        return new Greeting.Info(
                nonce,
                lineage.host(),
                version,
                name,
                !password.isEmpty(),
                first.modeName(),
                server.rooms().size(),
                server.total(room -> room.people().players()),
                server.total(Room::bots),
                first.mapName());
    }

    Lineage lineage() {
        return lineage;
    }

    Version version() {
        return version;
    }

    String name() {
        return name;
    }

    String password() {
        return password;
    }

    /** Whether anyone but the host can come in. */
    boolean listening() {
        return listening;
    }

    boolean onLoopback() {
        return onLoopback;
    }

    void close() {
        endpoints.forEach(ServerEndpoint::close);
        endpoints.clear();
    }

    private InetSocketAddress open(ServerEndpoint endpoint, Network network, InetSocketAddress address)
            throws IOException {
        endpoints.add(endpoint);
        return endpoint.open(network, address);
    }
}
