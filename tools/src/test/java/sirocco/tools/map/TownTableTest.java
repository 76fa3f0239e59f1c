package sirocco.tools.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.level.Theme;
import sirocco.core.level.TownCode;
import sirocco.core.level.TownSize;

class TownTableTest {
    @Test
    void aRealTownMakesARow() {
        TownTable table = TownTable.of(List.of(TownTrial.of(TownCode.parse("medina:3:small"), false, null)));

        assertThat(table.passed()).isTrue();
        assertThat(table.text()).containsPattern("\\| medina \\| small \\| 1 \\| 1 \\| - \\| - \\| \\d{4} \\| - \\|");
    }

    @Test
    void oneTownInTwentyMayFailTheBotsButNotTwo() {
        assertThat(twenty(1).passed()).isTrue();
        assertThat(twenty(2).passed()).isFalse();
        assertThat(twenty(2).rows())
                .singleElement()
                .extracting(TownTable.Line::bots)
                .isEqualTo(18);
        assertThat(twenty(1).failures()).containsExactly("harbour:0: time stuck 1 %");
    }

    @Test
    void aCodeThatGivesNoTownFailsTheWhole() {
        TownTrial none = new TownTrial(code(99), 5, null, List.of("No town"));

        assertThat(TownTable.of(List.of(trial(1, true), none)).passed()).isFalse();
    }

    private static TownTable twenty(int stuck) {
        List<TownTrial> trials = new ArrayList<>();
        for (int seed = 0; seed < 20; seed++) {
            trials.add(trial(seed, seed >= stuck));
        }
        return TownTable.of(trials);
    }

    private static TownTrial trial(int seed, boolean played) {
        List<MapReport.Row> checks = List.of(
                new MapReport.Row("geometry", "unreachable places", "0", "none", true, List.of()),
                new MapReport.Row("bots", "time stuck", "1 %", "", played, List.of()));
        return new TownTrial(
                code(seed),
                5,
                new MapReport("", played, 3000, null, checks),
                played ? List.of() : List.of("time stuck 1 %"));
    }

    private static TownCode code(int seed) {
        return new TownCode(Theme.HARBOUR, seed, TownSize.MEDIUM);
    }
}
