package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.app.wiring.Game;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.loop.Clock;
import sirocco.core.loop.ManualClock;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.core.vocabulary.Topics;
import sirocco.net.NetSubsystem;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.Replay;
import sirocco.net.replay.Rerun;

/** The frame rate decides when a tick is run, never what it gives. */
class FrameRateTest {
    private static final int TICKS = 15 * Config.TICK_RATE;

    @TempDir
    Path home;

    private final Simulations simulations = new Simulations();
    private final MatchResources arena = simulations.arena(null);

    @Test
    void theSameInputsGiveTheSameHashAtEveryFrameRate() {
        List<Long> hashes = Stream.of(30, 60, 144, 240).map(this::hashAt).toList();

        assertThat(hashes).containsOnly(hashes.get(0));
    }

    private long hashAt(int framesPerSecond) {
        ManualClock clock = new ManualClock();
        NetSubsystem net = NetSubsystem.stepped(arena, clock, home);
        try (Game game = new Game(simulations, clock, net, List.of(new Keys()))) {
            game.request(new Request.Play(
                    new MatchOptions(OptionalLong.of(11), MatchRules.unlimited(Mode.TDM), 7, Difficulty.NORMAL),
                    new Profile("Ada", Loadout.DEFAULT)));
            while (clock.nanos() < (TICKS / Config.TICK_RATE + 1) * Clock.NANOS_PER_SECOND) {
                clock.advanceFrame(framesPerSecond);
                game.frame(true);
            }
        }
        Rerun rerun = new Rerun(Replay.read(net.summary().orElseThrow().replay(), arena), simulations);
        while (rerun.simulation().state().tick() < TICKS) {
            assertThat(rerun.step()).isTrue();
        }
        assertThat(rerun.summary().players().get(0).shots()).isPositive();
        assertThat(rerun.summary().players().get(0).distanceMetres()).isGreaterThan(10);
        return rerun.summary().hash();
    }

    /** Gives each tick its own input, from the first second on. */
    private static final class Keys implements Subsystem {
        @Override
        public String id() {
            return "keys";
        }

        @Override
        public void start(Context context) {
            context.answer(Topics.INPUT_CONTROLS, controls -> {
                int tick = controls.tick;
                int buttons = (tick % 90 < 20 ? Input.FIRE : 0) | (tick % 200 == 0 ? Input.JUMP : 0);
                controls.input = tick < Config.TICK_RATE
                        ? 0
                        : Input.of(tick * 23, tick % 900, 1 + tick / 100 % 3, buttons, Input.NO_ACTION);
            });
        }
    }
}
