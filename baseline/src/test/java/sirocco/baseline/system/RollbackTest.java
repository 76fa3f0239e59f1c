package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.level.Level;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.match.SimulationFactory;
import sirocco.core.session.MatchOptions;
import sirocco.core.state.MatchField;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.server.BotMatch;
import sirocco.tools.logic.SyncTest;
import sirocco.world.Maps;

class RollbackTest {
    private static final Simulations SIMULATIONS = new Simulations();
    private static final MatchResources ARENA = SIMULATIONS.arena(null);

    @ParameterizedTest
    @ValueSource(strings = {"tdm", "ffa", "dom"})
    void everyTickSurvivesARollback(Mode mode) {
        assertThat(firstFault(SIMULATIONS, mode, 30)).isEmpty();
    }

    @Tag("soak")
    @ParameterizedTest
    @ValueSource(strings = {"tdm", "ffa", "dom", "snd", "ctf", "gun", "survival"})
    void everyTickOfALongMatchSurvivesARollback(Mode mode) {
        assertThat(firstFault(SIMULATIONS, mode, 600)).isEmpty();
    }

    @Tag("soak")
    @ParameterizedTest
    @MethodSource("maps")
    void bombsFlagsLaddersAndWavesSurviveItOnEveryMap(String map) {
        Level level = Maps.load(map).level();
        for (Mode mode : List.of(Mode.SND, Mode.CTF, Mode.GUN, Mode.SURVIVAL)) {
            mode.checkPlayable(ARENA.content(), map, level);
            assertThat(firstFault(SIMULATIONS, level, mode, 8, 30))
                    .as(mode.id())
                    .isEmpty();
        }
    }

    static Stream<String> maps() {
        return Stream.concat(Maps.builtInNames().stream(), Stream.of("medina:3:small", "harbour:4", "village:5:large"));
    }

    @Test
    void memoryOutsideTheStateIsCaughtAndItsFieldNamed() {
        SimulationFactory leaky = new SimulationFactory() {
            @Override
            public Simulation logic(MatchSetup setup) {
                return leak(SIMULATIONS.logic(setup));
            }

            @Override
            public Simulation withBots(MatchSetup setup) {
                return leak(SIMULATIONS.withBots(setup));
            }
        };

        assertThat(firstFault(leaky, Mode.TDM, 5).orElseThrow()).contains("after a rollback", "team_0_score");
    }

    private static Simulation leak(Simulation simulation) {
        AtomicInteger steps = new AtomicInteger();
        simulation
                .bus()
                .on(
                        Topics.PLAYER_FOOTSTEP,
                        step -> simulation.state().match.set(MatchField.TEAM_0_SCORE, steps.incrementAndGet()));
        return simulation;
    }

    private static Optional<String> firstFault(SimulationFactory factory, Mode mode, int seconds) {
        return firstFault(factory, ARENA.level(), mode, 20, seconds);
    }

    private static Optional<String> firstFault(
            SimulationFactory factory, Level level, Mode mode, int bots, int seconds) {
        MatchOptions options = new MatchOptions(OptionalLong.of(21), MatchRules.unlimited(mode), bots, Difficulty.HARD);
        try (BotMatch match = new BotMatch(new MatchResources(factory, level, ARENA.content()), options, null);
                SyncTest test = new SyncTest(factory, match.simulation())) {
            Optional<String> fault = Optional.empty();
            for (int tick = 0; tick < seconds * Config.TICK_RATE && fault.isEmpty(); tick++) {
                fault = test.check(match.step());
            }
            return fault;
        }
    }
}
