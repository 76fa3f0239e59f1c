package sirocco.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.content.Content;
import sirocco.core.content.ModeType;
import sirocco.core.io.UserError;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;

class ModeDataTest {
    @Test
    void theBuiltInModesKeepTheirOrderAndLimits() {
        assertThat(DataFiles.builtIn().modes().stream().map(MatchRules::usual))
                .containsExactly(
                        new MatchRules(Mode.TDM, 75, 72_000, false, MatchRules.DEFAULT_MINUTE),
                        new MatchRules(Mode.FFA, 30, 72_000, false, MatchRules.DEFAULT_MINUTE),
                        new MatchRules(Mode.DOM, 200, 72_000, false, MatchRules.DEFAULT_MINUTE),
                        new MatchRules(Mode.SND, 6, 0, false, MatchRules.DEFAULT_MINUTE),
                        new MatchRules(Mode.CTF, 3, 86_400, false, MatchRules.DEFAULT_MINUTE),
                        new MatchRules(Mode.GUN, 12, 72_000, false, MatchRules.DEFAULT_MINUTE),
                        new MatchRules(Mode.SURVIVAL, 0, 0, false, MatchRules.DEFAULT_MINUTE));
    }

    @Test
    void aVariantTakesWhatItLeavesOutFromItsBaseAndTravelsWithTheData() {
        Content content = DataFiles.parse(
                "{\"mode_id\": \"hill\", \"based_on\": \"dom\", \"name\": \"The hill\", \"objectives\": 1}");
        ModeType hill = new Mode("HILL").in(DataFiles.fromBytes(DataFiles.toBytes(content)));

        assertThat(hill.objectives()).isEqualTo(1);
        assertThat(hill.scoreLimit()).isEqualTo(200);
        assertThat(hill.hasTeams()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "mode_id": "../x", "based_on": "tdm"                     | mode_id
            "mode_id": "x", "based_on": "nothing"                    | based_on
            "mode_id": "x", "based_on": "ffa", "rounds_to_win": 2    | must be 1 in a mode without teams
            "mode_id": "x", "based_on": "tdm", "capture": 100        | capture
            "mode_id": "x", "based_on": "dom", "objectives": 9       | objectives
            """)
    void mistakesAreNamed(String fields, String message) {
        assertThatThrownBy(() -> DataFiles.parse("{\"name\": \"X\", " + fields + "}"))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }

    @Test
    void aModeThatIsUnknownOrDoesNotFitTheMapIsRefused() {
        Level bare = new Level(new Bounds(0, 0, 0, 1, 1, 1), List.of(), List.of(), List.of(), List.of());
        Content content = DataFiles.builtIn();

        Mode.TDM.checkPlayable(content, "yard", bare);
        assertThatThrownBy(() -> Mode.DOM.checkPlayable(content, "yard", bare))
                .hasMessageContaining("Domination needs objectives, and the map yard has none");
        assertThatThrownBy(() -> new Mode("tag").in(content)).hasMessageContaining("choose from: tdm, ffa, dom");
    }
}
