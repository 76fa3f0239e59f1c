package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.form.RecordFile;
import sirocco.core.look.Camouflage;
import sirocco.core.look.CamouflageChoices;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchReport;
import sirocco.core.session.PlayerFigures;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Status;
import sirocco.core.session.WeaponUse;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.view.Finale;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.ui.career.Career;
import sirocco.ui.career.CareerFile;
import sirocco.ui.career.Service;
import sirocco.ui.challenge.Challenge;
import sirocco.ui.tour.DailyTown;
import sirocco.ui.tour.TourStop;

/** The counting of reports, the tour, the daily town and the camouflages, with a stand-in for the session. */
class ProgressTest {
    private static final int RIFLE = 1001;

    private final UiRig rig = UiRig.inMenu();

    @Test
    void onlyGrowthCountsSoASeatThatIsTakenOverOrRolledBackAddsNothingTwice() {
        rig.begin(Status.Kind.GUEST, Mode.TDM).frames(1);
        report(1000, 5, false);
        report(2000, 8, false);
        assertThat(kills()).isEqualTo(3);

        report(1900, 7, false);
        report(2100, 7, false);
        report(2200, 8, false);
        assertThat(kills()).isEqualTo(3);

        report(9000, 1, false);
        assertThat(kills()).as("With a new seat").isEqualTo(4);
        report(9500, 2, true);
        report(9500, 2, true);
        assertThat(kills()).isEqualTo(5);
        assertThat(rig.stored.career.service().totals().wins()).isEqualTo(1);
        assertThat(rig.stored.career.service().gun(RIFLE).kills()).isEqualTo(5);
    }

    @Test
    void aWarmUpCountsNothingAndNorDoesAMatchThatWasOverOnArrival() {
        rig.begin(Status.Kind.GUEST, Mode.TDM)
                .snapshot
                .confirmed
                .match
                .set(MatchField.PHASE, MatchPhase.WARM_UP.ordinal());
        rig.frames(1);
        report(100, 0, false);
        report(200, 4, false);
        rig.begin(Status.Kind.GUEST, Mode.TDM).frames(1);
        report(300, 4, true);
        report(300, 4, true);

        assertThat(rig.stored.career.service()).isEqualTo(Service.NONE);
    }

    @Test
    void aWinOpensTheNextMatchOfTheTourAndLeadsBackToItsPage() {
        TourStop first = TourStop.ALL.get(0);
        TourStop second = TourStop.ALL.get(1);
        assertThat(rig.click("Tour").click(second.name()).shows("Pass the matches before it"))
                .isTrue();

        rig.click("Play next").frames(1);
        assertThat(((Request.Play) rig.lastRequest()).match()).isEqualTo(first.match());
        finish(5);
        assertThat(rig.stored.career.stars(first.id())).isEqualTo(2);
        assertThat(rig.shows("Tour: passed")).isTrue();
        assertThat(rig.shows("Back to the menu in")).isTrue();

        seeTheEndScreenOut();
        rig.click("Play next");
        assertThat(((Request.Play) rig.lastRequest()).match()).isEqualTo(second.match());
    }

    @Test
    void aMatchOfTheTourIsCountedDownAndItsMenuShowsTheGoalsButNoWayToTheOtherSide() {
        rig.click("Tour").click("Play next").frames(1);
        assertThat(((Request.Play) rig.lastRequest()).room().opening()).isEqualTo(RoomRules.Opening.COUNTDOWN);

        assertThat(rig.tap(Key.ESCAPE).shows("Get 6 kills")).isTrue();
        assertThat(rig.shows("Switch team")).isFalse();
        assertThat(rig.click("Map").shows("Next map")).isFalse();
    }

    @Test
    void aMatchOnOtherTermsIsNotTheTours() {
        rig.click("Tour").click("Play next").frames(1);
        rig.begin(Status.Kind.SOLO, Mode.TDM).frames(1);
        finish(9);

        assertThat(rig.stored.career.tour()).isEmpty();
        assertThat(kills()).isEqualTo(9);
    }

    @Test
    void theDailyTownKeepsTheBestScoreOfTheDay() {
        rig.click("Daily town");
        for (int kills : List.of(12, 7)) {
            rig.click("Start").frames(1);
            assertThat(((Request.Play) rig.lastRequest()).match())
                    .isEqualTo(DailyTown.of(CareerInMemory.TODAY).match());
            finish(kills);
            seeTheEndScreenOut();
        }

        assertThat(rig.stored.career.dailyScore(CareerInMemory.TODAY)).contains(1200);
        assertThat(rig.shows("Today 1,200")).isTrue();
    }

    @Test
    void aCamouflageIsEarnedForOneGunAndThenWorn() {
        List<CamouflageChoices> told = new ArrayList<>();
        rig.bus.on(Topics.SETTINGS_CAMOUFLAGES, told::add);
        Camouflage dune = Challenge.ALL.get(0).reward();
        rig.click("Loadout").tap(Key.RIGHT, Key.ENTER).click("Camouflage").click(dune.name());
        assertThat(rig.stored.career.camouflages()).isEmpty();
        assertThat(rig.overlay.model.camouflage).as("It can be looked at").isEqualTo(dune);

        rig.begin(Status.Kind.SOLO, Mode.TDM).frames(2);
        finish(10);
        assertThat(rig.shows("Dune earned")).isTrue();
        rig.tap(Key.L, Key.RIGHT, Key.ENTER)
                .click("Camouflage")
                .click(dune.name())
                .frames(1);
        assertThat(told.get(told.size() - 1).byWeapon()).isEqualTo(Map.of(RIFLE, dune));
        assertThat(rig.overlay.model.camouflage).isEqualTo(dune);

        rig.click("Secondary").click("Camouflage").click(dune.name());
        assertThat(rig.stored.career.camouflages()).containsOnlyKeys("1001");
    }

    @ParameterizedTest
    @CsvSource({"640, 360", "3440, 1440", "720, 1280"})
    void everyPageFitsThePicture(int width, int height) {
        rig.stored.career = RecordFile.of(Career.class, "career", 1)
                .resource(CareerFile.class, "career-v1.json")
                .orThrow();
        rig.overlay.width = width;
        rig.overlay.height = height;
        for (String page : List.of("Career", "Tour", "Daily town")) {
            rig.frames(1).click(page).frames(1);
            for (int tab = 0; tab < 6; tab++) {
                assertThat(rig.tap(Key.PAGE_DOWN).shows("Quit")).as(page).isFalse();
                assertThat(rig.quads())
                        .as(page)
                        .allMatch(quad -> quad.x > 0 && quad.x < width && quad.y > 0 && quad.y < height);
            }
            rig.tap(Key.ESCAPE);
        }
        assertThat(rig.shows("44 kills")).isTrue();
    }

    @Test
    void theArrowsReachEveryTile() {
        assertThat(rig.tap(Key.RIGHT, Key.DOWN, Key.DOWN, Key.DOWN, Key.ENTER).shows("Records in one match"))
                .isTrue();
    }

    private void finish(int kills) {
        report(0, 0, false);
        report(5000, kills, true);
        rig.snapshot.confirmed.match.set(MatchField.OVER_AT, 5000);
        rig.snapshot.confirmed.match.set(MatchField.TICK, 5000);
        rig.snapshot.finale = Finale.VERDICT;
        rig.frames(1);
        rig.snapshot.finale = Finale.PODIUM;
        rig.frames(1);
    }

    private void seeTheEndScreenOut() {
        rig.snapshot.confirmed.match.add(
                MatchField.TICK, UiRig.CONTENT.tuning().flow().endScreenTicks() - 1);
        rig.frames(5);
    }

    /** Each kill took ten shots of the rifle. A decided match is won. */
    private void report(int tick, int kills, boolean decided) {
        SortedMap<Integer, WeaponUse> guns = new TreeMap<>(Map.of(RIFLE, new WeaponUse(10 * kills, kills, kills, 0)));
        PlayerFigures own = new PlayerFigures(
                0, "Ada", 0, 1, 100 * kills, kills, 0, 0, 10 * kills, kills, 0, 0, kills, 0, 0, new TreeMap<>(), guns);
        rig.bus.emit(
                Topics.MATCH_REPORT,
                new MatchReport(rig.snapshot.setup, decided, decided ? 0 : -1, tick, 0, List.of(own)));
    }

    private long kills() {
        return rig.stored.career.service().totals().kills();
    }
}
