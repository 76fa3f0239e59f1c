package sirocco.net.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import sirocco.core.input.Loadout;
import sirocco.core.loop.ManualClock;
import sirocco.core.session.Hosting;
import sirocco.core.session.Profile;
import sirocco.net.Toy;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.Refusals;
import sirocco.net.protocol.SeatProof;
import sirocco.net.protocol.SeatToken;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Timing;
import sirocco.net.protocol.Version;
import sirocco.net.transport.Network;
import sirocco.net.transport.SimulatedLan;
import sirocco.net.wire.BitReader;

/** What a server does for strangers. */
class ServerEndpointTest {
    private final ManualClock clock = new ManualClock();
    private final SimulatedLan lan = new SimulatedLan(clock, 1);
    private final Server server = new Server(Toy.ARENA, List.of(Toy.OPTIONS), Server.Purpose.DEDICATED, 1, clock, null);
    private final InetSocketAddress address = server.listen(
                    lan.attach(SimulatedLan.Conditions.PERFECT), new Hosting("語".repeat(99), "", 1, ""))
            .get(0);
    private final Greeting hello = new Greeting.Hello(1, Version.current());

    private final class Stranger {
        final List<byte[]> answers = new ArrayList<>();
        final Network.Endpoint endpoint;

        Stranger() throws IOException {
            endpoint = lan.attach(SimulatedLan.Conditions.PERFECT)
                    .open(new InetSocketAddress(0), (from, data, length) -> answers.add(data));
        }

        void send(byte[] bytes) {
            endpoint.send(address, bytes, bytes.length);
            lan.deliver();
            server.step();
        }

        Greeting.Connect answerChallenge() {
            return answerChallenge(new SeatToken(SecretKey.random(), 1)::prove);
        }

        Greeting.Connect answerChallenge(Function<SecretKey, SeatProof> seat) {
            send(hello.toBytes());
            Greeting.Challenge challenge = (Greeting.Challenge) Greeting.read(BitReader.of(answers.get(0)));
            long proof = Greeting.Connect.proofOf(challenge.key(""));
            Greeting.Caller caller = new Greeting.Caller(seat.apply(challenge.key("")), 0, 0);
            return new Greeting.Connect(
                    1, challenge.cookie(), proof, caller, new Profile("", Loadout.DEFAULT), 0, false, false);
        }
    }

    @Test
    void noAnswerIsLargerThanItsRequestAndAShortRequestGetsNone() throws IOException {
        Stranger stranger = new Stranger();
        List<Greeting> requests =
                List.of(hello, new Greeting.Query(1), new Greeting.Hello(1, new Version("語".repeat(16), 0)));

        requests.forEach(request -> stranger.send(Arrays.copyOf(request.toBytes(), 255)));
        assertThat(stranger.answers).isEmpty();
        requests.forEach(request -> stranger.send(request.toBytes()));

        assertThat(stranger.answers).hasSize(3).allMatch(answer -> answer.length <= 256);
    }

    @Test
    void queriesAreLimitedByAddress() throws IOException {
        Stranger pest = new Stranger();
        List<Stranger> others = List.of(new Stranger(), new Stranger(), new Stranger());
        byte[] query = new Greeting.Query(1).toBytes();

        for (int millisecond = 0; millisecond < 2000; millisecond++) {
            clock.advance(Timing.MILLISECOND);
            pest.send(query);
        }
        others.forEach(other -> other.send(query));

        assertThat(pest.answers).hasSizeBetween(170, 181);
        assertThat(others).anyMatch(other -> other.answers.size() == 1);
    }

    @Test
    void aCookieWorksOnlyFromItsOwnAddress() throws IOException {
        Stranger owner = new Stranger();
        byte[] connect = owner.answerChallenge().toBytes();

        new Stranger().send(connect);
        assertThat(server.figures().players()).isZero();
        owner.send(connect);

        assertThat(server.figures().players()).isEqualTo(1);
    }

    @Test
    void whatAHostWasShownOfASeatOpensItForNobodyElse() throws IOException {
        SeatProof shown = new Stranger().answerChallenge().caller().proof();

        for (SeatProof borrowed : List.of(shown, SeatProof.NONE)) {
            Stranger other = new Stranger();
            other.send(other.answerChallenge(key -> borrowed).toBytes());
            assertThat(Greeting.read(BitReader.of(other.answers.get(1))))
                    .isEqualTo(new Greeting.Refusal(1, Refusals.SEAT_NOT_PROVED));
        }
        assertThat(server.figures().players()).isZero();
    }

    @Test
    void aCookieGoesStale() throws IOException {
        Stranger owner = new Stranger();
        byte[] connect = owner.answerChallenge().toBytes();

        clock.advance(20 * Timing.SECOND);
        owner.send(connect);

        assertThat(server.figures().players()).isZero();
    }

    @Test
    void aStrangerWithoutACookieIsNotRemembered() {
        List<WeakReference<InetSocketAddress>> senders = new ArrayList<>();
        Greeting guess = new Greeting.Connect(
                1, 2, 3, new Greeting.Caller(SeatProof.NONE, 0, 0), new Profile("", Loadout.DEFAULT), 0, false, false);
        for (int port = 1; port <= 90; port++) {
            InetSocketAddress forged = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
            senders.add(new WeakReference<>(forged));
            lan.inject(new SimulatedLan.Datagram(
                    forged,
                    address,
                    List.of(hello, guess, new Greeting.Query(1)).get(port % 3).toBytes()));
        }
        lan.deliver();

        System.gc();

        assertThat(senders.subList(0, 89)).allMatch(sender -> sender.get() == null);
    }
}
