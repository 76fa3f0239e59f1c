package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.session.Ending;
import sirocco.core.session.Status;
import sirocco.core.state.MatchState;
import sirocco.core.state.Score;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.transport.SimulatedLan;
import sirocco.net.transport.SimulatedLan.Conditions;
import sirocco.tools.bench.BenchClient;

/** A player's place outlasts an outage, a new address and a restart of the game. */
class ReconnectTest extends Party {
    @TempDir
    Path home;

    private final NetYard server = new NetYard();
    private final MatchResources arena = NetYard.plain();
    private String address;
    private BenchClient ada;

    @BeforeEach
    void playAWhile() {
        address = serve(server.arena(), NetYard.options(0)).address();
        join(arena, address, "Bo", NEAR);
        ada = awaitPlay(start(party.lan.attach(Conditions.ROUGH)));
        ada.playedBy(NetYard.keys(tick -> Input.of(0, Input.MAX_PITCH, Input.STILL, Input.FIRE, 0)));
        party.run(2);
        ada.playedBy(NetYard.keys(tick -> 0));
        party.run(1);
    }

    @ParameterizedTest
    @CsvSource({"2, false", "2, true", "10, false", "60, false", "60, true"})
    void afterAnOutageThePlayerIsBackWithinTwoSeconds(int seconds, boolean newAddress) {
        int shots = self(ada).score.get(Score.SHOTS);
        ada.computer.plug(false);
        party.run(seconds);
        assertThat(ada.status.phase).isEqualTo(Status.Phase.RECONNECTING);
        assertThat(ada.status.note).startsWith("Connection lost");

        if (newAddress) {
            ada.computer.changeAddress();
        }
        ada.computer.plug(true);

        assertBackInPlace(ada, shots);
        assertThat(ada.status.graph.reconnects).isEqualTo(1);
        assertThat(ada.status.note).isEmpty();
    }

    @Test
    void aRestartedGameGetsItsPlaceBack() {
        int shots = self(ada).score.get(Score.SHOTS);
        ada.computer.plug(false);
        ada.close();
        party.run(30);

        assertBackInPlace(start(party.lan.attach(Conditions.ROUGH)), shots);
    }

    @Test
    void laterThanAMinuteThePlayerJoinsAsNew() {
        ada.computer.plug(false);
        party.run(65);
        assertThat(server.truth().player(1).present()).isFalse();

        ada.computer.plug(true);
        party.run(3);

        assertThat(ada.playing()).isTrue();
        assertThat(self(ada).name()).isEqualTo("Ada");
        assertThat(self(ada).score.get(Score.SHOTS)).isZero();
        assertThat(ada.net.summary().orElseThrow().players())
                .extracting(Summary.Player::name)
                .containsExactly("Ada", "Bo", "Ada");
    }

    @Test
    void aLinkThatNeverComesBackIsGivenUp() {
        ada.computer.plug(false);
        party.run(118);

        assertThat(endingOf(ada).reason()).isEqualTo(Ending.Reason.LINK_LOST);
    }

    @Test
    void aSecondCopyOnTheSameComputerIsAnotherPlayer() {
        BenchClient twin = awaitPlay(start(ada.computer));
        party.run(2);

        assertThat(List.of(self(ada).name(), self(twin).name())).containsExactly("Ada", "Ada 2");
        assertThat(ada.status.graph.reconnects).isZero();
    }

    @Test
    void aGuestsReplayLeapsOverTheOutageAndEndsOnTheirHash() {
        ada.computer.plug(false);
        party.run(10);
        ada.computer.plug(true);
        party.run(4);
        OwnReplay own = OwnReplay.of(ada, arena);

        assertThat(own.replayed().with(own.played().net())).isEqualTo(own.played());
        assertThat(own.firstTick()).isPositive();
        assertThat(own.steps()).isLessThan(own.played().ticks() - 10 * Config.TICK_RATE);
    }

    private BenchClient start(SimulatedLan.Computer computer) {
        return party.seat(arena, computer, 60, home).join(address, "Ada");
    }

    /** Back means that the picture is current, and that the server acts on the player's keys again. */
    private void assertBackInPlace(BenchClient station, int shots) {
        MatchState truth = server.truth();
        station.playedBy(NetYard.keys(tick -> Input.of(1234, 0, Input.STILL, 0, 0)));
        assertThat(party.runUntil(
                        () -> station.playing()
                                && tickOf(station) > truth.tick() - 40
                                && Input.yaw(truth.player(1).input()) == 1234,
                        2))
                .isTrue();
        assertThat(station.status.slot).isEqualTo(1);
        assertThat(self(station).score.get(Score.SHOTS)).isEqualTo(shots).isPositive();
    }
}
