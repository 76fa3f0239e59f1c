package sirocco.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import sirocco.core.data.DataFiles;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;

class MatchFlagsTest {
    @CommandLine.Command
    private static final class Call {
        @CommandLine.Mixin
        MatchFlags match;
    }

    @Test
    void theGameAndTheToolsKeepTheirOwnDefaults() {
        assertThat(parse(MatchFlags.forPeople()).options())
                .isEqualTo(new MatchOptions(
                        OptionalLong.empty(),
                        MatchRules.usual(Mode.TDM.in(DataFiles.builtIn())),
                        11,
                        Difficulty.NORMAL));
        assertThat(parse(MatchFlags.forBots()).options())
                .isEqualTo(
                        new MatchOptions(OptionalLong.empty(), MatchRules.unlimited(Mode.TDM), 20, Difficulty.NORMAL));
    }

    @Test
    void theWeatherIsTheMapsUnlessItIsNamed() {
        assertThat(parse(MatchFlags.forPeople()).options().rules().weather()).isEmpty();
        assertThat(parse(MatchFlags.forPeople(), "--weather", "RAIN")
                        .options()
                        .rules()
                        .weather())
                .contains(WeatherKind.RAIN);
    }

    @Test
    void aDifficultyIsForBothTeamsOrEachHasItsOwn() {
        assertThat(parse(MatchFlags.forPeople(), "--difficulty", "Veteran")
                        .options()
                        .rules()
                        .difficulties())
                .containsExactly(Difficulty.VETERAN, Difficulty.VETERAN);
        assertThat(parse(MatchFlags.forPeople(), "--difficulty", "easy, hard")
                        .options()
                        .rules()
                        .difficulties())
                .containsExactly(Difficulty.EASY, Difficulty.HARD);
        for (String wrong : List.of("", "brutal", "easy,", "easy,hard,easy")) {
            assertThatThrownBy(() -> parse(MatchFlags.forPeople(), "--difficulty", wrong))
                    .hasMessageContaining("is not easy, normal, hard or veteran");
        }
    }

    @Test
    void severalMapsAreARotationAndAWrongCallElsewhere() {
        MatchFlags flags = parse(MatchFlags.forPeople(), "--map", "market", "--map", "a,b.json");

        assertThat(flags.rotation()).extracting(MatchOptions::map).containsExactly("market", "a,b.json");
        assertThatThrownBy(flags::options)
                .isInstanceOf(CommandLine.ParameterException.class)
                .hasMessageContaining("Give --map once");
    }

    private static MatchFlags parse(MatchFlags flags, String... arguments) {
        Call call = new Call();
        call.match = flags;
        new CommandLine(call).parseArgs(arguments);
        return call.match;
    }
}
