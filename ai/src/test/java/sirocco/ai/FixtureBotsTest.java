package sirocco.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.ai.BotYard.at;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotKit;
import sirocco.ai.bot.BotNumbers;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.ground.PathFinder;
import sirocco.core.input.Input;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Level;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.Body;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.PlayerRow;
import sirocco.world.Maps;
import sirocco.world.plan.Plan;

/** A wall parts a yard into north and south, with a gap in its middle that a fixture fills. */
class FixtureBotsTest {
    private static final String WHOLE_WALL = "-2000";
    private static final String WITH_A_WAY_ROUND = "-600";

    @Test
    void aBotOpensTheDoorOnItsWay() {
        Walk walk = new Walk(level("door", WHOLE_WALL));

        assertThat(walk.seconds()).isLessThan(4);
        assertThat(walk.yard.state.fixture(0).phase()).isEqualTo(FixturePhase.OPEN_INWARD);
    }

    @Test
    void aBotGoesRoundPlanksThatStandAndThroughThoseThatAreBroken() {
        Walk round = new Walk(level("planks", WITH_A_WAY_ROUND));
        Walk through = new Walk(level("planks", WITH_A_WAY_ROUND));
        through.yard.state.fixture(0).enter(FixturePhase.BROKEN, 0, false);

        assertThat(through.seconds() + 1).isLessThan(round.seconds());
        assertThat(round.westmost).isLessThan(Fixed.of(-6));
        assertThat(through.westmost).isGreaterThan(Fixed.of(-2));
        assertThat(round.yard.state.fixture(0).damage()).isZero();
    }

    @Test
    void aBotBeatsDownPlanksWhenThereIsNoWayRound() {
        Walk walk = new Walk(level("planks", WHOLE_WALL));

        assertThat(walk.seconds()).isLessThan(7);
        assertThat(walk.yard.state.fixture(0).phase()).isEqualTo(FixturePhase.BROKEN);
    }

    @Test
    void aShutDoorMufflesWhatAnOpenOneLetsThrough() {
        assertThat(hears(FixturePhase.WHOLE, 1100)).isFalse();
        assertThat(hears(FixturePhase.OPEN_INWARD, 1100)).isTrue();
        assertThat(hears(FixturePhase.WHOLE, 1600)).isTrue();
    }

    @Test
    void aBotSeesThroughAPaneButThroughShuttersOnlyOnceTheyAreBroken() {
        assertThat(fires("pane", FixturePhase.WHOLE)).isTrue();
        assertThat(fires("shutters", FixturePhase.WHOLE)).isFalse();
        assertThat(fires("shutters", FixturePhase.BROKEN)).isTrue();
    }

    @Test
    void aBombIsPlantedAtASiteWithABarrelInItsMiddle() {
        Level level = compile("""
                {"type": "prop", "kind": "barrel", "at": [-1500, 600]},
                {"type": "prop", "kind": "barrel", "at": [-1500, -600]},
                {"type": "marker", "role": "bomb_site", "name": "A", "at": [-1500, 600]},
                {"type": "marker", "role": "bomb_site", "name": "B", "at": [-1500, -600]}""");
        BotYard yard = new BotYard(
                new MatchSetup(1, MatchRules.unlimited(new Mode("snd")), BotYard.CONTENT, level),
                BotOptions.of(Difficulty.NORMAL));
        yard.bot(0, 1500, 0, 0);

        assertThat(yard.secondsUntil(
                        () -> ObjectiveState.of(yard.state.objectives.get(2)) == ObjectiveState.PLANTED, 120))
                .isFinite();
    }

    @Test
    void aBotRunsFromABurningBarrel() {
        BotYard yard = new BotYard(BotYard.setup(1, compile("""
                {"type": "prop", "kind": "barrel", "at": [0, 0]}""")), BotOptions.of(Difficulty.NORMAL));
        PlayerRow bot = yard.bot(0, 0, 120, 0);
        yard.state.fixture(0).enter(FixturePhase.BURNING, 0, false);
        yard.state.fixture(0).setDueAt(300);

        yard.secondsUntil(() -> yard.planOf(bot).choice.equals("dodge"), 1);
        assertThat(yard.planOf(bot).choice).isEqualTo("dodge");
        yard.secondsUntil(() -> yard.state.fixture(0).phase() == FixturePhase.BROKEN, 3);
        assertThat(bot.position(new Vec()).length()).isGreaterThan(Fixed.centimetres(550));
    }

    private static boolean hears(FixturePhase door, int earshot) {
        Walk walk = new Walk(level("door", WHOLE_WALL));
        walk.yard.state.fixture(0).enter(door, 0, false);
        walk.bot.ears.hear(1, at(0, 0, -500), Fixed.centimetres(earshot));
        return walk.bot.memory.of(1).knownAt != BotWorld.NEVER;
    }

    private static boolean fires(String kind, FixturePhase phase) {
        BotYard yard = new BotYard(BotYard.setup(1, level(kind, WHOLE_WALL)), BotOptions.of(Difficulty.HARD));
        yard.state.fixture(0).enter(phase, 0, false);
        PlayerRow bot = yard.bot(0, 0, 300, 0);
        yard.dummy(1, 0, -500, 180);
        return yard.secondsUntil(() -> bot.held(Input.FIRE), 1) < 1;
    }

    /** A bot's body without its tactics, which walks from 5 m south of the gap to 5 m north of it. */
    private static final class Walk {
        final BotYard yard;
        final BotWorld world;
        final Bot bot;
        int westmost;

        Walk(Level level) {
            yard = new BotYard(BotYard.setup(1, level), BotOptions.of(Difficulty.HARD));
            PlayerRow row = yard.dummy(0, 0, 500, 0);
            IntStream.range(0, 120).forEach(tick -> yard.step());
            Navigation map = BotYard.navigation(level);
            world = new BotWorld(yard.match, map.patches, map.outlooks, BotKit.FREE, yard.bus);
            bot = new Bot(world, row, BotNumbers.builtIn().of(Difficulty.HARD), new Xoshiro(1));
            world.beginTick();
            bot.beginLife();
        }

        double seconds() {
            assertThat(bot.walker.goTo(world.lattice.cellAt(at(0, 0, -500)), PathFinder.FREE))
                    .isTrue();
            return yard.secondsUntil(this::arrives, 15);
        }

        private boolean arrives() {
            world.beginTick();
            bot.locate();
            if (world.now() % Bot.CYCLE == 0) {
                bot.findFooting();
            }
            yard.tick.inputs[bot.self.slot] = bot.act();
            westmost = Math.min(westmost, bot.self.body.get(Body.X));
            return BotWorld.within(bot.feet, at(0, 0, -500), Fixed.HALF);
        }
    }

    private static Level level(String kind, String westEnd) {
        return compile("""
                {"type": "wall", "lot": [%s, -100, -20, 20], "height": 400},
                {"type": "wall", "lot": [100, 2000, -20, 20], "height": 400},
                {"type": "fixture", "kind": "%s", "at": [0, 0]}""".formatted(westEnd, kind));
    }

    private static Level compile(String parts) {
        return Maps.check(Plan.FILE.parse("yard.json", """
                {"format": 1, "bounds": [-2000, 2000, -1200, 1200], "parts": [%s,
                  {"type": "spawn", "at": [1500, 1000]}, {"type": "spawn", "at": [1500, -1000]}]}
                """.formatted(parts))).orElseThrow();
    }
}
