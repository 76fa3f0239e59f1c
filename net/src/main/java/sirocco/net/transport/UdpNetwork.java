package sirocco.net.transport;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.UnsupportedAddressTypeException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The real network. Each endpoint has a Netty thread that reads its socket. */
public final class UdpNetwork implements Network {
    private static final Logger LOG = LoggerFactory.getLogger(UdpNetwork.class);

    /** Room for the packets of many full matches while the reading thread waits for a core. */
    private static final int SOCKET_BUFFER_BYTES = 2 << 20;

    private static final int READS_PER_WAKE = 64;

    static {
        // JDK 24 and later print a warning when Netty first reaches for Unsafe.
        System.getProperties().putIfAbsent("io.netty.noUnsafe", "true");
        // Netty would search the interfaces for an id that only its logs use, and warn where it finds none.
        System.getProperties().putIfAbsent("io.netty.machineId", "02:00:00:00:00:01");
    }

    @Override
    public Endpoint open(InetSocketAddress address, Receiver receiver) throws IOException {
        return bind(address, false, receiver);
    }

    @Override
    public Endpoint share(int port, Receiver receiver) throws IOException {
        return bind(new InetSocketAddress(port), true, receiver);
    }

    @Override
    public CompletableFuture<InetAddress> resolve(String host) {
        CompletableFuture<InetAddress> answer = new CompletableFuture<>();
        Thread lookup = new Thread(() -> lookUp(host, answer), "lookup");
        lookup.setDaemon(true);
        lookup.start();
        return answer;
    }

    @Override
    public List<InetAddress> ownAddresses() {
        return attached()
                .map(InterfaceAddress::getAddress)
                .filter(address -> !address.isLoopbackAddress())
                .toList();
    }

    @Override
    public List<InetAddress> neighbourhood(InetAddress own) {
        // A server that is bound to one address hears no broadcast, so this computer's own are asked one by one.
        return attached()
                .filter(lan -> own.isAnyLocalAddress() || own.equals(lan.getAddress()))
                .flatMap(lan -> Stream.concat(broadcastOf(lan), Stream.of(lan.getAddress())))
                .distinct()
                .toList();
    }

    private static Endpoint bind(InetSocketAddress address, boolean shared, Receiver receiver) throws IOException {
        DatagramChannel socket = address.getAddress() instanceof Inet4Address
                        && !address.getAddress().isAnyLocalAddress()
                ? DatagramChannel.open(StandardProtocolFamily.INET)
                : DatagramChannel.open();
        try {
            socket.setOption(StandardSocketOptions.SO_REUSEADDR, shared);
            socket.setOption(StandardSocketOptions.SO_BROADCAST, true);
            socket.setOption(StandardSocketOptions.SO_RCVBUF, SOCKET_BUFFER_BYTES);
            socket.setOption(StandardSocketOptions.SO_SNDBUF, SOCKET_BUFFER_BYTES);
            socket.bind(address);
            return new Port(socket, address.getAddress(), receiver);
        } catch (IOException | UnsupportedAddressTypeException e) {
            socket.close();
            throw e instanceof IOException failure ? failure : new IOException("IPv6 is turned off here", e);
        }
    }

    private static void lookUp(String host, CompletableFuture<InetAddress> answer) {
        try {
            answer.complete(InetAddress.getAllByName(host)[0]);
        } catch (UnknownHostException e) {
            answer.completeExceptionally(e);
        }
    }

    /** The IPv4 addresses of the interfaces that are up. */
    private static Stream<InterfaceAddress> attached() {
        List<InterfaceAddress> found = new ArrayList<>();
        try {
            for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
                if (card.isUp()) {
                    found.addAll(card.getInterfaceAddresses());
                }
            }
        } catch (SocketException e) {
            LOG.debug("Cannot list the network interfaces", e);
        }
        return found.stream().filter(address -> address.getAddress() instanceof Inet4Address);
    }

    /** Worked out from the prefix, because an interface need not state its broadcast address. */
    private static Stream<InetAddress> broadcastOf(InterfaceAddress own) {
        int hostBits = Integer.SIZE - own.getNetworkPrefixLength();
        if (own.getAddress().isLoopbackAddress() || hostBits < 2 || hostBits >= Integer.SIZE) {
            return Stream.empty();
        }
        return Stream.of(
                Addresses.of(ByteBuffer.wrap(own.getAddress().getAddress()).getInt() | ((1 << hostBits) - 1)));
    }

    private static final class Port implements Endpoint {
        private final DatagramChannel socket;
        private final InetSocketAddress address;
        private final EventLoopGroup thread;
        private final Channel channel;
        private final ByteBuffer outgoing = ByteBuffer.allocateDirect(MAX_DATAGRAM);

        Port(DatagramChannel socket, InetAddress bound, Receiver receiver) {
            this.socket = socket;
            address = new InetSocketAddress(bound, socket.socket().getLocalPort());
            thread = new MultiThreadIoEventLoopGroup(
                    1, new DefaultThreadFactory("udp", true), NioIoHandler.newFactory());
            channel = new NioDatagramChannel(socket);
            channel.config()
                    .setRecvByteBufAllocator(
                            new FixedRecvByteBufAllocator(MAX_DATAGRAM + 1).maxMessagesPerRead(READS_PER_WAKE));
            channel.pipeline().addLast(new Reader(receiver));
            thread.register(channel).syncUninterruptibly();
        }

        @Override
        public InetSocketAddress address() {
            return address;
        }

        /** Writes to the socket itself: a hand-over to Netty's thread would cost a wake-up and garbage each packet. */
        @Override
        public synchronized void send(InetSocketAddress to, byte[] data, int length) {
            try {
                socket.send(outgoing.clear().put(data, 0, length).flip(), to);
            } catch (IOException | UnsupportedAddressTypeException e) {
                LOG.trace("Cannot send to {}", to, e);
            }
        }

        @Override
        public void close() {
            channel.close().awaitUninterruptibly();
            thread.shutdownGracefully(0, 0, TimeUnit.SECONDS).awaitUninterruptibly(1, TimeUnit.SECONDS);
        }
    }

    private static final class Reader extends SimpleChannelInboundHandler<DatagramPacket> {
        private final Receiver receiver;
        private final byte[] incoming = new byte[MAX_DATAGRAM];

        Reader(Receiver receiver) {
            this.receiver = receiver;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
            ByteBuf content = packet.content();
            int length = content.readableBytes();
            if (length <= MAX_DATAGRAM) {
                content.readBytes(incoming, 0, length);
                receiver.receive(packet.sender(), incoming, length);
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            if (cause instanceof IOException) {
                LOG.debug("The socket reported {}", cause.toString());
            } else {
                LOG.error("A packet could not be handled", cause);
            }
        }
    }
}
