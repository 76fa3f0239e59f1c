package sirocco.net.transport;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sirocco.core.loop.Clock;
import sirocco.core.random.Xoshiro;

/**
 * A seeded LAN on an injected clock, for tests and benchmarks. Each computer has its own link to it, which delays,
 * loses, duplicates and reorders datagrams in both directions. One thread drives all of it.
 */
public final class SimulatedLan {
    /** The IPv4 and UDP headers, which the byte counts include. */
    public static final int HEADER_BYTES = 28;

    private static final int FIRST_ADDRESS = 0x0a000001;
    private static final InetAddress BROADCAST = Addresses.of(0x0affffff);
    private static final int FIRST_FREE_PORT = 40_000;
    private static final float NANOS_PER_MILLI = 1e6f;

    private final Clock clock;
    private final Xoshiro random;
    private final List<Computer> computers = new ArrayList<>();
    private final Queue<Flight> flights =
            new PriorityQueue<>(Comparator.comparingLong(Flight::due).thenComparingLong(Flight::order));
    private Consumer<Datagram> wiretap = datagram -> {};
    private int nextAddress = FIRST_ADDRESS;
    private long sent;

    /**
     * How a link behaves. Each way takes half the round trip, give or take half the jitter, which is what reorders.
     *
     * @param loss the chance, each way, that a datagram is lost
     */
    public record Conditions(int roundTripMillis, int jitterMillis, float loss, float duplication) {
        public static final Conditions PERFECT = new Conditions(0, 0, 0, 0);

        /** The worst that the game is built to play well on. */
        public static final Conditions ROUGH = new Conditions(150, 30, 0.1f, 0.02f);
    }

    /** A datagram as it was sent. */
    public record Datagram(InetSocketAddress from, InetSocketAddress to, byte[] data) {}

    private record Flight(long due, long order, Computer target, Datagram datagram) {}

    public SimulatedLan(Clock clock, long seed) {
        this.clock = clock;
        this.random = new Xoshiro(seed);
    }

    public Computer attach(Conditions conditions) {
        Computer computer = new Computer(conditions);
        computers.add(computer);
        return computer;
    }

    /** Shows every datagram to a listener as it is sent. */
    public void wiretap(Consumer<Datagram> listener) {
        wiretap = listener;
    }

    /** Puts a datagram on the LAN as if its sender had sent it. */
    public void inject(Datagram datagram) {
        route(datagram, null);
    }

    /** Hands over every datagram that is due. */
    public void deliver() {
        while (!flights.isEmpty() && flights.element().due() <= clock.nanos()) {
            Flight flight = flights.remove();
            flight.target().receive(flight.datagram());
        }
    }

    private void route(Datagram datagram, @Nullable Computer sender) {
        Conditions first = sender == null ? Conditions.PERFECT : sender.conditions;
        for (Computer target : computers) {
            if (target.isFor(datagram) && (sender == null || sender.segment == target.segment)) {
                target.bytesDown +=
                        BROADCAST.equals(datagram.to().getAddress()) ? 0 : datagram.data().length + HEADER_BYTES;
                launch(datagram, first, target);
            }
        }
    }

    private void launch(Datagram datagram, Conditions first, Computer target) {
        Conditions second = target.conditions;
        int copies = chance(first.duplication()) || chance(second.duplication()) ? 2 : 1;
        for (int copy = 0; copy < copies; copy++) {
            if (!chance(first.loss()) && !chance(second.loss())) {
                flights.add(new Flight(clock.nanos() + delay(first) + delay(second), sent++, target, datagram));
            }
        }
    }

    private boolean chance(float probability) {
        return random.nextFloat() < probability;
    }

    private long delay(Conditions link) {
        return (long) ((link.roundTripMillis() + link.jitterMillis() * random.range(-1, 1)) / 2 * NANOS_PER_MILLI);
    }

    /** One computer and its link. */
    public final class Computer implements Network {
        private final Map<Integer, Receiver> ports = new TreeMap<>();
        private InetAddress address = Addresses.of(nextAddress++);
        private Conditions conditions;
        private boolean plugged = true;
        private int segment;
        private int nextPort = FIRST_FREE_PORT;
        private long bytesUp;
        private long bytesDown;

        private Computer(Conditions conditions) {
            this.conditions = conditions;
        }

        public InetAddress address() {
            return address;
        }

        public void conditions(Conditions newConditions) {
            conditions = newConditions;
        }

        /** Begins or ends an outage. */
        public void plug(boolean in) {
            plugged = in;
        }

        /** Splits the LAN: a computer reaches only those on its own segment. All start on segment 0. */
        public void moveToSegment(int number) {
            segment = number;
        }

        public void changeAddress() {
            address = Addresses.of(nextAddress++);
        }

        /** All that it sent, and all that was sent to it alone, whether or not it arrived. */
        public long bytesUp() {
            return bytesUp;
        }

        public long bytesDown() {
            return bytesDown;
        }

        @Override
        public Endpoint open(InetSocketAddress wanted, Receiver receiver) throws IOException {
            int port = wanted.getPort() == 0 ? nextPort++ : wanted.getPort();
            if (ports.putIfAbsent(port, receiver) != null) {
                throw new BindException("Address already in use");
            }
            return new Endpoint() {
                @Override
                public InetSocketAddress address() {
                    return new InetSocketAddress(address, port);
                }

                @Override
                public void send(InetSocketAddress to, byte[] data, int length) {
                    transmit(new Datagram(address(), to, Arrays.copyOf(data, length)));
                }

                @Override
                public void close() {
                    ports.remove(port);
                }
            };
        }

        /** Knows the addresses of the computers on this LAN, and no names. */
        @Override
        public CompletableFuture<InetAddress> resolve(String host) {
            return computers.stream()
                    .map(Computer::address)
                    .filter(known -> known.getHostAddress().equals(host))
                    .findFirst()
                    .map(CompletableFuture::completedFuture)
                    .orElseGet(() -> CompletableFuture.failedFuture(new UnknownHostException(host)));
        }

        @Override
        public List<InetAddress> ownAddresses() {
            return List.of(address);
        }

        @Override
        public List<InetAddress> neighbourhood(InetAddress own) {
            return List.of(BROADCAST);
        }

        private boolean isFor(Datagram datagram) {
            InetAddress to = datagram.to().getAddress();
            return address.equals(to) || BROADCAST.equals(to);
        }

        private void transmit(Datagram datagram) {
            bytesUp += datagram.data().length + HEADER_BYTES;
            wiretap.accept(datagram);
            if (plugged) {
                route(datagram, this);
            }
        }

        private void receive(Datagram datagram) {
            Receiver receiver = ports.get(datagram.to().getPort());
            if (plugged && isFor(datagram) && receiver != null && datagram.data().length <= MAX_DATAGRAM) {
                receiver.receive(datagram.from(), datagram.data(), datagram.data().length);
            }
        }
    }
}
