package sirocco.net.transport;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.List;
import sirocco.core.io.UserError;
import sirocco.core.session.Hosting;

/** Binds the address that a host asked for, or says in plain words why it cannot be done. */
public final class PortBinder {
    private static final int MAX_PORT = 0xffff;

    /** Binds an address and returns it, with its port filled in. */
    @FunctionalInterface
    public interface Binder {
        InetSocketAddress bind(InetSocketAddress address) throws IOException;
    }

    private PortBinder() {}

    public static InetSocketAddress open(Hosting hosting, Binder binder) {
        int port = hosting.port();
        if (port < 0 || port > MAX_PORT) {
            throw new UserError(port + " is not a port. Choose one from 1 to " + MAX_PORT + ".");
        }
        InetSocketAddress address =
                hosting.bind().isEmpty() ? new InetSocketAddress(port) : new InetSocketAddress(hosting.bind(), port);
        if (address.isUnresolved()) {
            throw notOurs(hosting);
        }
        try {
            return binder.bind(address);
        } catch (IOException e) {
            throw explain(hosting, address, e);
        }
    }

    /** The addresses at which others find a bound one. */
    public static List<InetSocketAddress> reachable(InetSocketAddress bound, Network network) {
        if (!bound.getAddress().isAnyLocalAddress()) {
            return List.of(bound);
        }
        List<InetAddress> own = network.ownAddresses();
        return (own.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : own)
                .stream()
                        .map(address -> new InetSocketAddress(address, bound.getPort()))
                        .toList();
    }

    /** The system's own words depend on its language, so they decide as little as they can. */
    private static UserError explain(Hosting hosting, InetSocketAddress address, IOException failure) {
        if (!isOurs(address.getAddress())) {
            return notOurs(hosting);
        }
        boolean inUse = failure instanceof BindException
                && !String.valueOf(failure.getMessage()).contains("denied");
        return new UserError(
                inUse
                        ? "UDP port " + hosting.port()
                                + " is already in use. Close the other server, or choose another port."
                        : "Cannot listen on UDP port " + hosting.port() + ": " + failure.getMessage()
                                + ". Choose another port, above 1023.",
                failure);
    }

    private static boolean isOurs(InetAddress address) {
        try {
            return address.isAnyLocalAddress()
                    || address.isLoopbackAddress()
                    || NetworkInterface.getByInetAddress(address) != null;
        } catch (SocketException e) {
            return false;
        }
    }

    private static UserError notOurs(Hosting hosting) {
        return new UserError("Cannot listen on " + hosting.bind()
                + ": it is not an address of this computer. Give one that is, or none to listen on all.");
    }
}
