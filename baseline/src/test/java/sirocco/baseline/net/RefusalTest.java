package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.config.Config;
import sirocco.core.session.Ending;
import sirocco.core.session.Hosting;
import sirocco.core.session.Request;
import sirocco.net.client.Handshake;
import sirocco.net.client.Uplink;
import sirocco.net.match.MatchResources;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Version;
import sirocco.net.server.Server;
import sirocco.net.stats.ServerStats;
import sirocco.net.transport.Network;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** Each way of not getting in has its own message, within five seconds. */
class RefusalTest extends Party {
    private final MatchResources arena = NetYard.plain();

    @Test
    void aWrongOrMissingPasswordIsRefusedAndTheRightOneIsNot() {
        String address = addressOf(host(arena, NetYard.options(0), "sesame"));

        for (String wrong : List.of("", "Sesame")) {
            assertEnds(knock(address, wrong, 0), Ending.Reason.WRONG_PASSWORD, "password is wrong or missing");
        }
        awaitPlay(knock(address, "sesame", 0));
    }

    @Test
    void aPasswordThatIsNotNeededDoesNoHarm() {
        assertThat(awaitPlay(knock(serve(arena, NetYard.options(0)).address(), "sesame", 0)).status.slot)
                .isZero();
    }

    @Test
    void theTwentyFirstPlayerAndTheThirtyThirdSpectatorAreRefused() {
        LanParty.Hosted hosted = serve(arena, NetYard.options(20));
        IntStream.range(0, 20).forEach(i -> knock(hosted.address(), "", 0));
        IntStream.range(0, 32).forEach(i -> watch(arena, hosted.address(), "Fan"));
        party.run(0.3);
        assertThat(hosted.server().figures())
                .extracting(ServerStats::players, ServerStats::spectators, ServerStats::bots)
                .containsExactly(20, 32, 0);

        assertEnds(knock(hosted.address(), "", 0), Ending.Reason.FULL, "20 people are playing");
        assertEnds(watch(arena, hosted.address(), "Fan"), Ending.Reason.FULL, "32 spectators");
    }

    @Test
    void anotherVersionIsRefusedByName() {
        String address = serve(arena, NetYard.options(0)).address();
        Request.Join join = new Request.Join(address, "", 0, false, NetYard.player("Bo"));
        Handshake otherBuild = new Handshake(new Version(Config.RELEASE, 1), join, SecretKey.random());
        String[] parts = address.split(":", -1);
        InetSocketAddress server = new InetSocketAddress(parts[0], Integer.parseInt(parts[1]));
        try (Uplink uplink = new Uplink(party.lan.attach(NEAR), server, otherBuild, party.clock)) {
            uplink.transmit();
            party.run(0.1);
            uplink.receive(null);
            assertNamesBothBuilds(uplink.ending());
        }
    }

    private static void assertNamesBothBuilds(Ending ending) {

        assertThat(ending.reason()).isEqualTo(Ending.Reason.OTHER_VERSION);
        assertThat(ending.message())
                .matches("The host runs Sirocco " + Config.RELEASE
                        + " \\(build (\\w+)\\) and you run .* \\(build (?!\\1).*");
    }

    @Test
    void aHostThatIsStillLoadingIsWaitedFor() {
        Server loading = new Server(arena, List.of(NetYard.options(0)), Server.Purpose.DEDICATED, 1, party.clock, null);
        BenchClient bo = knock(
                Network.text(loading.listen(party.lan.attach(NEAR), new Hosting("", "", 1, ""))
                        .get(0)),
                "",
                0);
        party.run(8);

        BooleanSupplier stepped = () -> {
            loading.step();
            return bo.playing();
        };

        assertThat(party.runUntil(stepped, 2)).isTrue();
        assertThat(loading.figures().players()).isEqualTo(1);
    }

    @Test
    void aSilentHostIsNamedWithThePortToOpen() {
        String nobody = party.lan.attach(NEAR).address().getHostAddress();

        assertEnds(knock(nobody + ":4000", "", 0), Ending.Reason.SILENT_HOST, "firewall must let in UDP port 4000");
    }

    @ParameterizedTest
    @CsvSource({
        "nowhere, Unknown host \"nowhere\"",
        "[::9]:7, Unknown host",
        "a:0, not an address",
        "a:70000, not an address",
        "a b, not an address",
        "a:x, not an address"
    })
    void anUnknownHostOrNonsenseIsNamed(String address, String message) {
        assertEnds(knock(address, "", 0), Ending.Reason.UNKNOWN_HOST, message);
    }

    @Test
    void anEmptyLanIsSaidToBeEmpty() {
        assertEnds(knock("", "", 0), Ending.Reason.NO_GAME_FOUND, "No game was found");
    }

    @Test
    void aMatchThatTheServerLacksIsRefused() {
        String address = party.serve(arena, NetYard.options(0), "", 3, null).address();

        assertEnds(knock(address, "", 4), Ending.Reason.NO_SUCH_MATCH, "from 1 to 3");
    }

    @Test
    void aPortInUseIsNamed() {
        BenchClient first = host(arena, NetYard.options(0), "");
        Hosting same = new Hosting("Second", "", Hosting.DEFAULT_PORT, "");
        BenchClient second = party.seat(arena, first.computer, 60, null)
                .ask(new Request.Host(NetYard.options(0), NetYard.player("Bo"), same));

        assertEnds(second, Ending.Reason.CANNOT_LISTEN, "UDP port 28120 is already in use");
    }

    private BenchClient knock(String address, String password, int match) {
        return party.seat(arena, NEAR, 60).ask(new Request.Join(address, password, match, false, NetYard.player("Bo")));
    }

    private void assertEnds(BenchClient station, Ending.Reason reason, String message) {
        Ending ending = endingOf(station);
        assertThat(ending.reason()).isEqualTo(reason);
        assertThat(ending.message()).contains(message);
    }
}
