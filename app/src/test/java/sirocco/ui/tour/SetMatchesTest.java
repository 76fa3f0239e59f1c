package sirocco.ui.tour;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.content.Content;
import sirocco.core.content.ModeType;
import sirocco.core.data.DataFiles;
import sirocco.core.look.Camouflage;
import sirocco.core.look.CamouflageChoices;
import sirocco.core.match.Difficulty;
import sirocco.core.session.MatchOptions;
import sirocco.ui.career.Career;
import sirocco.ui.challenge.Challenge;
import sirocco.world.Maps;

/** The data of the tour, the daily town and the challenges. */
class SetMatchesTest {
    private static final Content CONTENT = DataFiles.builtIn();

    @Test
    void theTourVisitsEveryMapAndModeAndCanBePlayed() {
        assertThat(TourStop.ALL).extracting(TourStop::id).doesNotHaveDuplicates();
        assertThat(TourStop.ALL).extracting(TourStop::map).hasSameElementsAs(Maps.builtInNames());
        assertThat(TourStop.ALL)
                .extracting(stop -> stop.terms().mode())
                .hasSameElementsAs(CONTENT.modes().stream().map(ModeType::id).toList());
        for (TourStop stop : TourStop.ALL) {
            stop.match()
                    .rules()
                    .mode()
                    .checkPlayable(CONTENT, stop.map(), Maps.load(stop.map()).level());
        }
    }

    @Test
    void theToursEnemiesNeverGetEasier() {
        assertThat(TourStop.ALL)
                .extracting(stop -> stop.match().rules().difficultyOf(1))
                .isSorted()
                .contains(Difficulty.values());
    }

    @Test
    void eachDayHasATownOfItsOwnWithASeedAndAFixedLength() {
        List<MatchOptions> year = LocalDate.of(2027, 1, 1)
                .datesUntil(LocalDate.of(2028, 1, 1))
                .map(day -> DailyTown.of(day).match())
                .toList();

        assertThat(year).extracting(MatchOptions::map).doesNotHaveDuplicates();
        assertThat(year).allSatisfy(match -> {
            assertThat(match.seed()).isPresent();
            assertThat(match.rules().mode().isIn(CONTENT)).isTrue();
            assertThat(match.rules().scoreLimit()).isZero();
            assertThat(match.rules().timeLimitTicks()).isPositive();
        });
        assertThat(year.get(14).map()).isEqualTo("village:295376");
    }

    @Test
    void eachCamouflageHasOneChallengeAndAnUnearnedOneIsNotWorn() {
        assertThat(Challenge.ALL).extracting(Challenge::reward).containsExactlyInAnyOrderElementsOf(Camouflage.ALL);
        assertThat(Challenge.worn(Career.ofCamouflage(1001, 5), CONTENT)).isEqualTo(CamouflageChoices.BARE);
    }
}
