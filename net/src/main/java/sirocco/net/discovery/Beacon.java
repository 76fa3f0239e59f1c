package sirocco.net.discovery;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.BiConsumer;
import sirocco.core.session.Hosting;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.Timing;
import sirocco.net.transport.Network;

/**
 * Announces a server that broadcast queries miss: one on an unusual port, or one that is bound to a single address. Any
 * other stays silent, and so does one on loopback, unless it has taken a game over.
 */
public final class Beacon {
    private static final long INTERVAL = Timing.SECOND / 2;

    private final BiConsumer<InetSocketAddress, byte[]> sender;
    private final List<InetSocketAddress> listeners;
    private final byte[] announcement = new Greeting.Announcement(0).toBytes();
    private long dueAt;

    public Beacon(
            BiConsumer<InetSocketAddress, byte[]> sender, InetSocketAddress bound, Network network, boolean tookOver) {
        int offset = bound.getPort() - Hosting.DEFAULT_PORT;
        boolean queried = bound.getAddress().isAnyLocalAddress() && offset >= 0 && offset < Greeting.QUERIED_PORTS;
        this.sender = sender;
        this.listeners = queried || (bound.getAddress().isLoopbackAddress() && !tookOver)
                ? List.of()
                : network.neighbourhood(bound.getAddress()).stream()
                        .map(address -> new InetSocketAddress(address, Greeting.ANNOUNCEMENT_PORT))
                        .toList();
    }

    public void shine(long now) {
        if (!listeners.isEmpty() && now >= dueAt) {
            dueAt = now + INTERVAL;
            listeners.forEach(listener -> sender.accept(listener, announcement));
        }
    }
}
