package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.config.Config;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.state.MatchField;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.ui.career.CareerFile;
import sirocco.ui.career.Figures;
import sirocco.ui.career.PastMatch;
import sirocco.ui.career.Service;

/** What real sessions add to the career's file. */
class CareerTest {
    private static final MatchRules ENDLESS = MatchRules.unlimited(Mode.TDM);
    private static final MatchRules SHORT = new MatchRules(Mode.TDM, 0, 3 * Config.TICK_RATE, false, 600);

    private final Lan lan = new Lan();

    @TempDir
    Path home;

    @AfterEach
    void goHome() {
        lan.close();
    }

    @Test
    void aFinishedMatchCountsOnceByGunMapAndModeAndItsReplayNotAtAll() {
        Lan.Person ada = lan.seat("Ada", home).host(SHORT, 0);
        int shots = fire(ada);
        ada.await("for the end", () -> ada.snapshot.confirmed.match.is(MatchField.OVER_AT))
                .frames(60);
        leave(ada);
        Service service = stored("Ada");

        assertThat(service.totals()).isEqualTo(new Figures(1, 0, 0, 3, 0, 0, 0, 0, 0, shots, 0, 0));
        assertThat(service.gun(1001).shots()).isEqualTo(shots);
        assertThat(service.maps()).isEqualTo(Map.of("market", service.totals()));
        assertThat(service.modes()).isEqualTo(Map.of("tdm", service.totals()));
        assertThat(service.form()).extracting(PastMatch::result).containsExactly(PastMatch.Result.DRAW);

        ada.bus.emit(
                Topics.SESSION_REQUEST,
                new Request.Watch(ada.net.summary().orElseThrow().replay(), 0));
        leave(ada.awaitPlay().frames(4 * 60));
        assertThat(stored("Ada")).isEqualTo(service);
    }

    @Test
    void aMatchIsSavedAsItGoesWhenItIsLeftAndWhenTheGameEnds() {
        Lan.Person ada = lan.seat("Ada", home).host(ENDLESS, 0);
        Lan.Person bo = lan.seat("Bo", home).join();
        int early = fire(bo);
        bo.frames(10 * 60);
        assertThat(stored("Bo").totals().shots()).isEqualTo(early);

        int all = fire(bo);
        leave(bo);
        assertThat(stored("Bo").totals().shots()).isEqualTo(all);
        assertThat(stored("Bo").totals().matches()).isZero();

        int hosts = fire(ada);
        lan.close();
        assertThat(stored("Ada").totals().shots()).isEqualTo(hosts);
    }

    @Test
    void anOutageCountsNothingTwiceAndASpectatorNothing() {
        lan.seat("Ada", home).host(ENDLESS, 0);
        Lan.Person bo = lan.seat("Bo", home).join();
        Lan.Person cy = lan.seat("Cy", home);
        cy.bus.emit(Topics.SESSION_REQUEST, new Request.Join("", "", 0, true, cy.settings.profile()));
        cy.awaitPlay();
        fire(bo);
        bo.frames(10 * 60).computer.plug(false);
        bo.hold(Key.MOUSE_LEFT, 10)
                .awaitText("your place is held for 55 s")
                .frames(5 * 60)
                .computer
                .plug(true);
        int shots = fire(bo.frames(180));
        lan.close();

        assertThat(stored("Bo").totals().shots()).isEqualTo(shots);
        assertThat(stored("Cy")).isEqualTo(Service.NONE);
    }

    @Test
    void theDemoAndTheBackdropCountNothing() {
        Lan.Person ada = lan.seat("Ada", home).frames(30);
        ada.bus.emit(Topics.SESSION_REQUEST, new Request.Demo(new MatchOptions(OptionalLong.of(1), SHORT, 2)));
        ada.awaitPlay().await("for the end", () -> ada.snapshot.confirmed.match.is(MatchField.OVER_AT));
        lan.close();

        assertThat(stored("Ada")).isEqualTo(Service.NONE);
    }

    @Test
    void aKillCamCountsNoDeathAgain() {
        Lan.Person ada = lan.seat("Ada", home).host(MatchRules.unlimited(Mode.FFA), 3);
        ada.awaitText("Kill cam")
                .await("to respawn", () -> !ada.snapshot.killCam && ada.self().alive());
        lan.close();

        assertThat(stored("Ada").totals().deaths()).isEqualTo(1);
    }

    private static void leave(Lan.Person player) {
        player.bus.emit(Topics.SESSION_REQUEST, new Request.Leave());
        player.frames(2);
    }

    /** Returns the shots of the whole match so far. */
    private static int fire(Lan.Person player) {
        int shots = player.hold(Key.MOUSE_LEFT, 20).frames(20).self().score.get(Score.SHOTS);
        assertThat(shots).isPositive();
        return shots;
    }

    private Service stored(String name) {
        return new CareerFile(home.resolve(name)).read(warning -> fail(warning)).service();
    }
}
