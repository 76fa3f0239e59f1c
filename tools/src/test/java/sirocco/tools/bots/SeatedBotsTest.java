package sirocco.tools.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sirocco.app.cli.SummaryReport;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.Skill;
import sirocco.core.content.Weapon;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.server.BotMatch;
import sirocco.world.Maps;

/** The bots as a server seats them. */
class SeatedBotsTest {
    private static final MatchResources ARENA = new Simulations().arena(null);

    @Test
    void noBotIsNamedLikeAGunASkillAMapOrAMode() {
        Content content = ARENA.content();
        List<String> words = Stream.of(
                        content.weapons().stream().map(Weapon::name),
                        content.skills().stream().map(Skill::name),
                        content.modes().stream().flatMap(mode -> Stream.of(mode.id(), mode.name())),
                        Maps.builtInNames().stream())
                .flatMap(names -> names)
                .flatMap(name -> Stream.of(name.toLowerCase(Locale.ROOT).split("[^a-z]+")))
                .toList();

        assertThat(words).contains("simoom", "stim", "market", "domination");
        assertThat(play(MatchRules.unlimited(Mode.TDM), 1).players())
                .extracting(player -> player.name().toLowerCase(Locale.ROOT))
                .hasSize(Config.MAX_PLAYERS)
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(words);
    }

    @Test
    void eachSidePlaysAtItsOwnDifficultyAndTheSummarySaysWhich() {
        MatchRules rules =
                MatchRules.unlimited(Mode.TDM).withDifficulties(List.of(Difficulty.EASY, Difficulty.VETERAN));
        Summary summary = play(rules, 45 * Config.TICK_RATE);

        List<Integer> scores = summary.result().teamScores();
        assertThat(scores.get(1)).isGreaterThan(3 * scores.get(0));
        assertThat(SummaryReport.of(summary).difficulty()).containsExactly("easy", "veteran");
    }

    private static Summary play(MatchRules rules, int ticks) {
        try (BotMatch match =
                new BotMatch(ARENA, new MatchOptions(OptionalLong.of(1), rules, Config.MAX_PLAYERS), null)) {
            for (int tick = 0; tick < ticks; tick++) {
                match.step();
            }
            return match.summary();
        }
    }
}
