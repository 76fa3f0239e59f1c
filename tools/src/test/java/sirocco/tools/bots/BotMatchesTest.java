package sirocco.tools.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.ai.BotOptions;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.image.Image;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.level.Level;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;
import sirocco.world.Maps;

/** Whole matches on the street: a short form of {@code botcheck}. */
class BotMatchesTest {
    private static final Simulations SIMULATIONS = new Simulations();
    private static final Level STREET = Maps.market();

    @ParameterizedTest
    @ValueSource(strings = {"tdm", "ffa", "dom"})
    void botsGetAboutFightFairlyAndTheBetterSideWins(Mode mode) {
        MatchSetup setup = new MatchSetup(1, MatchRules.unlimited(mode), BotYard.CONTENT, STREET);
        BiFunction<Difficulty, Difficulty, Trial> match = (first, second) ->
                Trial.play(SIMULATIONS, setup, new BotOptions(first, second, 0), 150 * Config.TICK_RATE);
        Trial hardAndEasy = match.apply(Difficulty.HARD, Difficulty.EASY);
        BotFindings found = BotFindings.of(
                mode,
                List.of(new BotFindings.Round(
                        1, match.apply(Difficulty.NORMAL, Difficulty.NORMAL), hardAndEasy, hardAndEasy)));

        assertThat(found.stuckPercent()).isLessThan(0.5);
        assertThat(found.longestStuckSeconds()).isLessThanOrEqualTo(5);
        assertThat(found.longestStaySeconds()).isLessThan(30);
        assertThat(found.ticksOutsideMap()).isZero();
        assertThat(hardAndEasy.kills[0]).isGreaterThan(2 * hardAndEasy.kills[1]);
        assertThat(hardAndEasy.lead).isPositive();
        assertThat(found.firstSideKillPercent()).isBetween(33.0, 67.0);
        assertThat(found.visitedPercent()).isGreaterThan(30);
        assertThat(found.weaponKills().values()).allMatch(kills -> kills > 0);
        assertThat(found.tactics())
                .containsKeys("patrol", "search", "flank", "engage", "cover", "overwatch", "fall back", "pick up");
        assertThat(found.tactics().containsKey("objective")).isEqualTo(mode.equals(Mode.DOM));
    }

    @Test
    void botsNeverWriteTheStateAndOneSeedGivesOneMatch() {
        BotYard first = twentyBots();
        BotYard second = twentyBots();
        for (int tick = 1; tick <= 3000; tick++) {
            long before = first.state.hash();
            first.tick.number = tick;
            first.bus.ask(Topics.AI_INPUTS, first.tick);
            assertThat(first.state.hash()).isEqualTo(before);
            first.simulation.advance(first.tick);
            first.tick.commands.clear();
            second.step();
        }
        assertThat(second.state.hash()).isEqualTo(first.state.hash());
    }

    @Test
    void botsThatSetOutTogetherTakeDifferentWays() {
        BotYard yard = twentyBots();
        yard.secondsUntil(() -> false, 10);

        assertThat(yard.state.players.stream()
                        .map(bot -> Math.floorDiv(bot.body.get(Body.X), Fixed.of(16)))
                        .distinct())
                .hasSizeGreaterThanOrEqualTo(5);
    }

    @Test
    void aBotThatPushesAgainstAWallCountsAsStuck() {
        BotYard yard = new BotYard(Difficulty.EASY, BotYard.box(-500, 0, -100, 500, 300, -50));
        yard.tick.inputs[yard.dummy(0, 0, 0, 0).slot] = Input.of(0, 0, Input.FORWARD, 0, Input.NO_ACTION);
        StuckDetector progress = new StuckDetector(STREET.bounds());
        for (int tick = 0; tick < 600; tick++) {
            yard.step();
            progress.observe(yard.state);
        }
        assertThat(progress.longestStuck).isGreaterThan(590);
        assertThat(progress.stuckTicks).isEqualTo(progress.longestStuck);
    }

    @Test
    void theHeatMapShowsWhereABotWalkedAndWhereSomeoneDied() {
        BotYard yard = new BotYard(Difficulty.HARD);
        HeatMap map = HeatMap.of(
                yard.simulation, SIMULATIONS.navigation(yard.simulation.setup().level()));
        yard.bot(0, 1000, 0, 0);
        PlayerRow victim = yard.dummy(1, 1000, -500, 0);
        Image before = map.draw();
        do {
            yard.step();
            map.observe();
        } while (victim.alive() && yard.state.tick() < 6000);
        Image after = map.draw();

        assertThat(after.get(280, 160)).isEqualTo(0xffff3b30);
        assertThat(after.get(280, 200)).isNotEqualTo(before.get(280, 200));
        assertThat(after.get(40, 40)).isEqualTo(before.get(40, 40));
    }

    private static BotYard twentyBots() {
        BotYard yard = new BotYard(SIMULATIONS, BotYard.setup(5, STREET), BotOptions.of(Difficulty.NORMAL));
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            yard.tick.commands.add(new Command.Join(slot, "Bot", slot % Config.TEAMS, true, Loadout.DEFAULT));
        }
        return yard;
    }
}
