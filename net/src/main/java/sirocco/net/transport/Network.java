package sirocco.net.transport;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** One computer's way onto a network. */
public interface Network {
    /** The most bytes in a datagram, which fits any link without being split. Larger ones are dropped on arrival. */
    int MAX_DATAGRAM = 1200;

    /** Takes the datagrams that arrive, one at a time, on a thread of the network's choosing. */
    @FunctionalInterface
    interface Receiver {
        /** The bytes are lent for the length of the call. */
        void receive(InetSocketAddress from, byte[] data, int length);
    }

    /** A bound port. */
    interface Endpoint extends AutoCloseable {
        /** Loses all that is sent through it. */
        Endpoint UNPLUGGED = new Endpoint() {
            @Override
            public InetSocketAddress address() {
                return new InetSocketAddress(0);
            }

            @Override
            public void send(InetSocketAddress to, byte[] data, int length) {}

            @Override
            public void close() {}
        };

        InetSocketAddress address();

        /** Sends from any thread, without waiting. What cannot be sent is lost, as it could be anywhere on the way. */
        void send(InetSocketAddress to, byte[] data, int length);

        @Override
        void close();
    }

    /** Binds a port, or any free one for port zero. */
    Endpoint open(InetSocketAddress address, Receiver receiver) throws IOException;

    /** Binds a port that other programs on this computer may bind too. Each of them hears its broadcasts. */
    default Endpoint share(int port, Receiver receiver) throws IOException {
        return open(new InetSocketAddress(port), receiver);
    }

    /** Looks a host up without holding up the caller. */
    CompletableFuture<InetAddress> resolve(String host);

    /** The addresses by which other computers can reach this one. */
    List<InetAddress> ownAddresses();

    /**
     * The addresses that together reach every computer on the LAN of one of its own, this one included. For the wildcard
     * address that is every attached LAN.
     */
    List<InetAddress> neighbourhood(InetAddress own);

    /** An address as people type it. */
    static String text(InetSocketAddress address) {
        String host = address.getAddress().getHostAddress();
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort();
    }
}
