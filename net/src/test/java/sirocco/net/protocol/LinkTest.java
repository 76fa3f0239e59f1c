package sirocco.net.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.input.Loadout;
import sirocco.core.loop.ManualClock;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.Profile;
import sirocco.net.transport.Network;
import sirocco.net.transport.SimulatedLan;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;

class LinkTest {
    private final ManualClock clock = new ManualClock();
    private final SimulatedLan lan = new SimulatedLan(clock, 5);
    private final SecretKey key = new SecretKey(1, 2);
    private final List<byte[]> sent = new ArrayList<>();

    /** One end of a link, with its courier. */
    private final class End {
        final Network.Endpoint endpoint;
        final List<Message> received = new ArrayList<>();
        Link link;
        ReliableChannel channel;

        End(SimulatedLan.Conditions conditions) throws IOException {
            endpoint = lan.attach(conditions).open(new InetSocketAddress(0), (from, data, length) -> take(data));
        }

        void connect(End other, Link.Side side) {
            link = new Link(endpoint, other.endpoint.address(), key, side, clock);
            channel = new ReliableChannel(link, 1 << 20);
        }

        void take(byte[] data) {
            BitReader in = new BitReader();
            if (!link.admit(data, data.length)) {
                return;
            }
            switch (link.open(in, clock.nanos(), data, 0, data.length)) {
                case FRAGMENT -> channel.readFragment(in);
                case RECEIPT -> channel.readReceipt(in);
                default -> {}
            }
            Stream.generate(channel::next).takeWhile(Objects::nonNull).forEach(received::add);
        }
    }

    private End server;
    private End client;

    @BeforeEach
    void connect() throws IOException {
        server = new End(SimulatedLan.Conditions.PERFECT);
        client = new End(new SimulatedLan.Conditions(150, 30, 0.3f, 0.2f));
        server.connect(client, Link.Side.SERVER);
        client.connect(server, Link.Side.CLIENT);
        lan.wiretap(datagram -> sent.add(datagram.data()));
    }

    /** SipHash-2-4's known answers for the key 00..0f and the message 00, 01, 02 and so on. */
    @ParameterizedTest
    @CsvSource({"0, 726fdb47dd0e0e31", "8, 93f5f5799a932462", "15, a129ca6149be45e5"})
    void theSignatureIsSipHash(int length, String expected) {
        byte[] data = new byte[length];
        IntStream.range(0, length).forEach(i -> data[i] = (byte) i);

        assertThat(new SecretKey(0x0706050403020100L, 0x0f0e0d0c0b0a0908L).sign(data, length))
                .isEqualTo(Long.parseUnsignedLong(expected, 16));
    }

    @Test
    void aPacketIsAdmittedOnceAndNeverIfChangedCutOrReflected() {
        client.link.send(Link.Kind.KEEPALIVE, new BitWriter().text("hello"));
        byte[] packet = sent.get(0);

        for (int bit = 0; bit < 8 * packet.length; bit++) {
            byte[] changed = packet.clone();
            changed[bit / 8] ^= (byte) (1 << (bit % 8));
            assertThat(server.link.admit(changed, changed.length)).isFalse();
            assertThat(server.link.admit(packet, bit / 8)).isFalse();
        }
        assertThat(client.link.admit(packet, packet.length)).isFalse();
        assertThat(server.link.admit(packet, packet.length)).isTrue();
        assertThat(server.link.admit(packet, packet.length)).isFalse();
    }

    @Test
    void aPacketMayBeOvertakenButNotByVeryMany() {
        IntStream.range(0, 100).forEach(i -> client.link.send(Link.Kind.KEEPALIVE, new BitWriter()));

        assertThat(Stream.of(99, 50, 50, 36, 35).map(sent::get).map(data -> server.link.admit(data, data.length)))
                .containsExactly(true, true, false, true, false);
    }

    @Test
    void messagesOfAnySizeArriveOnceAndInOrderThroughHeavyLoss() {
        List<Message> messages = IntStream.of(1, 1090, 1096, 1097, 200_000, 0, 5000)
                .<Message>mapToObj(size -> new Message.Evidence(1, size, noise(size)))
                .toList();
        messages.forEach(message -> server.channel.post(message.toBytes()));

        for (int step = 0; step < 3000 && !server.channel.idle(); step++) {
            clock.advanceFrame(120);
            lan.deliver();
            server.channel.flush(clock.nanos());
            client.channel.flush(clock.nanos());
        }

        assertThat(server.channel.idle()).isTrue();
        assertThat(client.received)
                .usingRecursiveFieldByFieldElementComparator()
                .isEqualTo(messages);
        assertThat(sent).allMatch(data -> data.length <= Network.MAX_DATAGRAM);
        assertThat(server.link.pingMillis()).isBetween(130, 180);
    }

    @Test
    void theLongestAnswersKeepToTheSizeOfARequest() {
        Version version = new Version("10.20.30-beta.10", -1);
        List<Integer> parts = Collections.nCopies(Loadout.MAX_ATTACHMENTS, Integer.MIN_VALUE);
        Loadout wide =
                new Loadout(Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE, parts, parts);
        Greeting info = new Greeting.Info(
                1, 2, version, "語".repeat(40), true, "語".repeat(10), 1000, 20_000, 20_000, "語".repeat(10));
        Greeting connect = new Greeting.Connect(
                1,
                2,
                3,
                new Greeting.Caller(new SeatToken(key, 1).prove(key), -1, -1),
                new Profile("語".repeat(24), wide),
                1000,
                true,
                true);

        Greeting longMode =
                new Greeting.Info(1, 2, version, "語".repeat(40), true, "語".repeat(24), 1000, 20_000, 20_000, "a");

        for (Greeting greeting : List.of(info, longMode)) {
            assertThat(greeting.toBytes()).hasSizeLessThanOrEqualTo(Greeting.REQUEST_BYTES);
            assertThat(Greeting.read(BitReader.of(greeting.toBytes()))).isEqualTo(greeting);
        }
        assertThat(connect.toBytes()).hasSizeBetween(Greeting.REQUEST_BYTES, Network.MAX_DATAGRAM);
        assertThat(Greeting.read(BitReader.of(connect.toBytes()))).isEqualTo(connect);
    }

    /** Packets wait in the socket of a stopped process, and are all stamped when it runs again. */
    @Test
    void aStallAtThisEndIsNotTakenForALongRoundTrip() {
        for (int step = 0; step < 1200; step++) {
            boolean stalled = step >= 300 && step < 780;
            clock.advanceFrame(60);
            server.link.send(Link.Kind.KEEPALIVE, new BitWriter());
            if (!stalled) {
                lan.deliver();
                client.link.send(Link.Kind.KEEPALIVE, new BitWriter());
            }
            assertThat(client.link.pingMillis()).isLessThan(250);
        }
        assertThat(client.link.pingMillis()).isGreaterThan(130);
    }

    @Test
    void aLongMapNameIsCutToFitAndAnAnswerOfTheFirstReleaseHasNone() {
        Version version = new Version("0.1.0", 5);
        byte[] named =
                new Greeting.Info(1, 2, version, "語".repeat(40), true, "Domination", 1, 2, 3, "語".repeat(64)).toBytes();
        Greeting unnamed = new Greeting.Info(1, 2, version, "Friday", true, "", 1, 2, 3, "");
        byte[] withoutTheField = Arrays.copyOf(unnamed.toBytes(), unnamed.toBytes().length - 2);

        assertThat(named).hasSizeBetween(Greeting.REQUEST_BYTES - 4, Greeting.REQUEST_BYTES);
        assertThat(((Greeting.Info) Greeting.read(BitReader.of(named))).map()).matches("語{20,}");
        assertThat(Greeting.read(BitReader.of(withoutTheField))).isEqualTo(unnamed);
    }

    private static byte[] noise(int size) {
        Xoshiro random = new Xoshiro(size);
        byte[] bytes = new byte[size];
        IntStream.range(0, size).forEach(i -> bytes[i] = (byte) random.nextU32());
        return bytes;
    }
}
