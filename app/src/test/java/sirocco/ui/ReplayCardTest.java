package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import sirocco.core.data.DataFiles;
import sirocco.core.match.Mode;
import sirocco.core.session.ReplayLabel;
import sirocco.core.session.ReplayShelf;
import sirocco.ui.course.Course;
import sirocco.ui.replays.ReplayCard;

class ReplayCardTest {
    @Test
    void aMatchIsListedWithItsModeAndItsScore() {
        assertThat(card("market", Mode.TDM))
                .extracting(ReplayCard::match, ReplayCard::result, ReplayCard::score)
                .containsExactly("Market · Team deathmatch", "Left at 26 - 0", "2600 points · 26 / 1");
    }

    @Test
    void aModeThatTheDataLacksGoesByItsId() {
        assertThat(card("market", new Mode("blitz")).match()).isEqualTo("Market · blitz");
    }

    @Test
    void theCourseIsTrainingAndHasNoResult() {
        assertThat(card(Course.BUILT_IN.map(), Mode.TDM))
                .extracting(ReplayCard::match, ReplayCard::result, ReplayCard::score)
                .containsExactly("Course · Training", "", "");
    }

    private static ReplayCard card(String map, Mode mode) {
        ReplayLabel.Person ada = new ReplayLabel.Person("Ada", 0, false, 2600, 26, 1);
        ReplayLabel.Outcome outcome = new ReplayLabel.Outcome(false, "", List.of(26, 0), 0, List.of(ada));
        ReplayLabel label = new ReplayLabel(map, mode, Optional.of(outcome));
        ReplayShelf.Entry entry =
                new ReplayShelf.Entry(Path.of("one.replay"), 0, 1000, 1200, false, Optional.of(label));
        return ReplayCard.of(entry, DataFiles.builtIn(), "Ada");
    }
}
