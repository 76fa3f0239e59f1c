package sirocco.net.transport;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A network inside one process, with no socket. A datagram reaches its receiver at once, on the sender's thread. */
public final class MemoryNetwork implements Network {
    private static final InetAddress SELF = InetAddress.getLoopbackAddress();

    private final Map<InetSocketAddress, Receiver> receivers = new ConcurrentHashMap<>();
    private final AtomicInteger lastPort = new AtomicInteger();

    @Override
    public Endpoint open(InetSocketAddress wanted, Receiver receiver) {
        InetSocketAddress address = new InetSocketAddress(SELF, lastPort.incrementAndGet());
        receivers.put(address, receiver);
        return new Endpoint() {
            @Override
            public InetSocketAddress address() {
                return address;
            }

            @Override
            public void send(InetSocketAddress to, byte[] data, int length) {
                Receiver other = receivers.get(to);
                if (other != null) {
                    other.receive(address, data, length);
                }
            }

            @Override
            public void close() {
                receivers.remove(address);
            }
        };
    }

    @Override
    public CompletableFuture<InetAddress> resolve(String host) {
        return CompletableFuture.completedFuture(SELF);
    }

    @Override
    public List<InetAddress> ownAddresses() {
        return List.of();
    }

    @Override
    public List<InetAddress> neighbourhood(InetAddress own) {
        return List.of();
    }
}
