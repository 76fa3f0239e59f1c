package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.config.Config;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchReport;
import sirocco.core.session.PlayerFigures;
import sirocco.core.session.Request;
import sirocco.core.state.MatchField;
import sirocco.core.state.Medal;
import sirocco.core.view.Finale;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.ui.Lan.Person;

/** The end of a match, with real sessions behind it. */
class EndScreenTest {
    private static final MatchRules FIRST_TO_THREE = new MatchRules(Mode.FFA, 3, 0, false, MatchRules.DEFAULT_MINUTE);

    private final Lan lan = new Lan();
    private final List<MatchReport> reports = new ArrayList<>();
    private Path home;
    private Person ada;

    @BeforeEach
    void sitDown(@TempDir Path folder) {
        home = folder;
        ada = lan.seat("Ada", home);
    }

    @AfterEach
    void goHome() {
        lan.close();
    }

    @Test
    void aDecidedMatchIsReportedOnceAndAlikeToSomeoneWhoCameLate() {
        ada.host(FIRST_TO_THREE, 5).bus.on(Topics.MATCH_REPORT, reports::add);
        ada.await(
                "for a kill",
                () -> ada.snapshot.confirmed.players.stream().anyMatch(player -> player.medals.is(Medal.FIRST_BLOOD)));
        lan.seat("Bo", home).join().bus.on(Topics.MATCH_REPORT, reports::add);
        ada.await("for the end", () -> reports.size() == 2).frames(120);

        assertThat(reports).hasSize(2).allMatch(MatchReport::decided).noneMatch(MatchReport::won);
        assertThat(reports.get(0).players()).isEqualTo(reports.get(1).players());
        assertThat(reports)
                .extracting(report -> report.own().orElseThrow().name())
                .containsOnly("Ada", "Bo");
        PlayerFigures best = reports.get(0).players().get(0);
        assertThat(best.team()).isEqualTo(reports.get(0).winner());
        assertThat(best.kills()).isEqualTo(3);
        assertThat(best.guns().get(best.bestGun().orElseThrow()).kills()).isPositive();
        assertThat(reports.get(0).players()).anyMatch(player -> player.medals().containsKey(Medal.FIRST_BLOOD));
    }

    @Test
    void hostGuestAndSpectatorSeeTheVerdictTheSameReplayAndThePodiumInTheUsualTime() {
        ada.host(FIRST_TO_THREE, 5);
        Person bo = lan.seat("Bo", home).join();
        Person cy = lan.seat("Cy", home);
        cy.bus.emit(
                Topics.SESSION_REQUEST,
                new Request.Join("10.0.0.1", "", Request.Join.ANY_MATCH, true, cy.settings.profile()));
        ada.bus.on(Topics.MATCH_REPORT, reports::add);
        ada.awaitText("Defeat");
        int overAt = ada.snapshot.confirmed.match.get(MatchField.OVER_AT);
        PlayerFigures winner = reports.get(0).players().get(0);
        assertThat(ada.frames(30).shows(winner.name() + " wins")).isTrue();

        List<Integer> killers = new ArrayList<>();
        ada.bus.on(Topics.DAMAGE_DEALT, hurt -> killers.add(hurt.killed ? hurt.actor : Config.NOBODY));
        ada.awaitText("Final kill").frames(10);
        assertThat(List.of(ada, bo, cy))
                .allMatch(person -> person.snapshot.viewed == winner.slot() && person.snapshot.killCam)
                .allMatch(person -> person.snapshot.confirmed.tick() < overAt);
        assertThat(bo.tap(Key.SPACE).frames(2).snapshot.finale).isEqualTo(Finale.PODIUM);
        assertThat(cy.tap(Key.SPACE).frames(2).snapshot.finale).isEqualTo(Finale.PODIUM);
        assertThat(ada.snapshot.finale).isEqualTo(Finale.FINAL_KILL);

        ada.awaitText("Accuracy");
        assertThat(killers).contains(winner.slot());
        assertThat(ada.shows("1 " + winner.name() + " 3 Kills")).isTrue();
        assertThat(ada.shows("Ada of 7")).isTrue();
        assertThat(cy.shows("Accuracy")).isFalse();
        ada.await("for the last second", () -> ada.shows("Next match in 1"));
        assertThat(ada.snapshot.liveTick - overAt).isBetween(11 * Config.TICK_RATE, 12 * Config.TICK_RATE);
        ada.await("for the next match", () -> ada.snapshot.finale == Finale.NONE);
        assertThat(ada.frames(5).snapshot.viewed).isEqualTo(ada.status.slot);
    }

    @Test
    void aMatchThatEndsOnTimeShowsItsBestPlay() {
        List<Integer> killers = new ArrayList<>();
        ada.host(new MatchRules(Mode.FFA, 0, 25 * Config.TICK_RATE, false, MatchRules.DEFAULT_MINUTE), 5)
                .awaitText("Best play");
        int star = ada.snapshot.viewed;
        ada.bus.on(Topics.DAMAGE_DEALT, hurt -> killers.add(hurt.killed ? hurt.actor : Config.NOBODY));
        ada.awaitText("Accuracy");

        assertThat(killers).contains(star);
        assertThat(ada.status.graph.desyncs).isZero();
    }

    @Test
    void aMatchIsReportedOnRequestAndWhenItIsLeft() {
        ada.host(MatchRules.unlimited(Mode.TDM), 0).bus.on(Topics.MATCH_REPORT, reports::add);
        ada.bus.emit(Topics.SESSION_REQUEST, new Request.Report());
        assertThat(ada.frames(10).status.slot).isEqualTo(reports.get(0).self());
        ada.bus.emit(Topics.SESSION_REQUEST, new Request.Leave());
        ada.frames(10);

        assertThat(reports).hasSize(2).noneMatch(MatchReport::decided);
    }
}
