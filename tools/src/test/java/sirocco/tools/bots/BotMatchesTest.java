package sirocco.tools.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.ai.BotOptions;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.data.DataFiles;
import sirocco.core.level.Level;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.world.Maps;

/** Whole matches on the street: a short form of {@code botcheck}. */
class BotMatchesTest {
    private static final Simulations SIMULATIONS = new Simulations();
    private static final Level STREET = Maps.market();

    @ParameterizedTest
    @ValueSource(strings = {"tdm", "ffa", "dom"})
    void botsGetAboutFightFairlyAndTheBetterSideWins(Mode mode) {
        MatchSetup setup = new MatchSetup(1, MatchRules.unlimited(mode), DataFiles.builtIn(), STREET);
        BiFunction<Difficulty, Difficulty, Trial> match = (first, second) ->
                Trial.play(SIMULATIONS, setup, new BotOptions(first, second), 150 * Config.TICK_RATE);
        Trial hardAndEasy = match.apply(Difficulty.HARD, Difficulty.EASY);
        BotFindings.Round round = new BotFindings.Round(
                1,
                match.apply(Difficulty.NORMAL, Difficulty.NORMAL),
                match.apply(Difficulty.HARD, Difficulty.NORMAL),
                match.apply(Difficulty.NORMAL, Difficulty.EASY));
        BotFindings found = BotFindings.of(mode, List.of(round));
        List<Trial> all = List.of(hardAndEasy, round.equal(), round.hardAndNormal(), round.normalAndEasy());

        assertThat(found.stuckPercent()).isLessThan(0.5);
        assertThat(found.longestStuckSeconds()).isLessThanOrEqualTo(5);
        assertThat(found.longestStaySeconds()).isLessThan(30);
        assertThat(found.ticksOutsideMap()).isZero();
        assertThat(found.hardBeatsNormal()).as("wins of hard over normal").isOne();
        assertThat(found.normalBeatsEasy()).as("wins of normal over easy").isOne();
        assertThat(hardAndEasy.kills[0]).isGreaterThan(2 * hardAndEasy.kills[1]);
        assertThat(hardAndEasy.lead).isPositive();
        assertThat(found.firstSideKillPercent()).isBetween(33.0, 67.0);
        assertThat(found.visitedPercent()).isGreaterThan(30);
        assertThat(found.weaponKills().keySet())
                .hasSameSizeAs(setup.content().weapons())
                .allMatch(gun -> BotFindings.sum(all, trial -> trial.weaponKills.get(gun)) > 0);
        assertThat(found.tactics())
                .containsKeys("patrol", "search", "flank", "engage", "cover", "overwatch", "fall back", "pick up");
        assertThat(found.tactics().containsKey("objective")).isEqualTo(mode.equals(Mode.DOM));
    }
}
