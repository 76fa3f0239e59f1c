package sirocco.net.migration;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.net.transport.Inbox;
import sirocco.net.transport.Network;

/**
 * The one port by which a person is known for as long as they are in a game. An uplink and a server take turns on it, and
 * {@link PeerPacket}s pass beside either.
 */
public final class GameSocket implements Network, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(GameSocket.class);

    private final Network network;
    private final Inbox<InetSocketAddress> fromPeers = new Inbox<>();
    private final AtomicReference<@Nullable Receiver> user = new AtomicReference<>();
    private volatile Endpoint port = Endpoint.UNPLUGGED;
    private boolean bound;

    public GameSocket(Network network) {
        this.network = network;
    }

    /** The first call binds the address. Each later one is given the same port, in place of whoever had it. */
    @Override
    public Endpoint open(InetSocketAddress address, Receiver receiver) throws IOException {
        user.set(receiver);
        if (!bound) {
            port = network.open(address, this::arrive);
            bound = true;
        }
        return new Endpoint() {
            @Override
            public InetSocketAddress address() {
                return port.address();
            }

            @Override
            public void send(InetSocketAddress to, byte[] data, int length) {
                port.send(to, data, length);
            }

            @Override
            public void close() {
                user.compareAndSet(receiver, null);
            }
        };
    }

    @Override
    public CompletableFuture<InetAddress> resolve(String host) {
        return network.resolve(host);
    }

    @Override
    public List<InetAddress> ownAddresses() {
        return network.ownAddresses();
    }

    @Override
    public List<InetAddress> neighbourhood(InetAddress own) {
        return network.neighbourhood(own);
    }

    @Override
    public void close() {
        port.close();
        port = Endpoint.UNPLUGGED;
    }

    /** Somebody who joined through loopback must be able to reach the other computers too. The port stays the same. */
    void openToTheLan() {
        InetSocketAddress narrow = port.address();
        if (narrow.getAddress().isLoopbackAddress()) {
            close();
            try {
                port = rebind(narrow.getPort());
            } catch (IOException e) {
                LOG.warn("Cannot open a UDP socket: {}", e.getMessage());
            }
        }
    }

    void send(InetSocketAddress to, byte[] datagram) {
        port.send(to, datagram, datagram.length);
    }

    Inbox<InetSocketAddress> fromPeers() {
        return fromPeers;
    }

    /** If the port has been taken meanwhile, the uplink reconnects from another. */
    private Endpoint rebind(int number) throws IOException {
        try {
            return network.open(new InetSocketAddress(number), this::arrive);
        } catch (BindException taken) {
            return network.open(new InetSocketAddress(0), this::arrive);
        }
    }

    private void arrive(InetSocketAddress from, byte[] data, int length) {
        Receiver receiver = user.get();
        if (PeerPacket.begins(data, length)) {
            fromPeers.add(from, 0, data, length);
        } else if (receiver != null) {
            receiver.receive(from, data, length);
        }
    }
}
