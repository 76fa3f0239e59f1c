package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchReport;
import sirocco.core.session.PlayerFigures;
import sirocco.core.session.Request;
import sirocco.core.state.Medal;
import sirocco.core.vocabulary.Topics;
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
    void aMatchIsReportedOnRequestAndWhenItIsLeft() {
        ada.host(MatchRules.unlimited(Mode.TDM), 0).bus.on(Topics.MATCH_REPORT, reports::add);
        ada.bus.emit(Topics.SESSION_REQUEST, new Request.Report());
        assertThat(ada.frames(10).status.slot).isEqualTo(reports.get(0).self());
        ada.bus.emit(Topics.SESSION_REQUEST, new Request.Leave());
        ada.frames(10);

        assertThat(reports).hasSize(2).noneMatch(MatchReport::decided);
    }
}
