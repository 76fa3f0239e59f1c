package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.app.cli.Size;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.config.Preset;
import sirocco.core.input.SealedTick;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.session.MatchOptions;
import sirocco.core.state.MatchState;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.server.BotMatch;
import sirocco.tools.profile.Firefight;

/** Garbage made in play is collected in play, as a hitch. */
class AllocationTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int MOST_PASSES = 5;

    /** The JVM's own one-off allocations fall on a few ticks; garbage of a bot's thought would fall on most. */
    @ParameterizedTest
    @ValueSource(strings = {"snd", "ctf", "gun"})
    void warmBotsAllocateNothing(Mode mode) {
        MatchOptions options = new MatchOptions(OptionalLong.of(5), MatchRules.unlimited(mode), 8).withMap("tannery");
        try (BotMatch match = new BotMatch(new Simulations().arena(null), options, null)) {
            Simulation simulation = match.simulation();
            SealedTick tick = match.step();
            int allocating = 0;
            for (int i = 0; i < 120 * Config.TICK_RATE; i++) {
                tick.number++;
                tick.commands.clear();
                long before = THREADS.getCurrentThreadAllocatedBytes();
                simulation.bus().ask(Topics.AI_INPUTS, tick);
                allocating += i > 30 * Config.TICK_RATE && THREADS.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
                simulation.advance(tick);
            }
            assertThat(allocating).isLessThan(40);
        }
    }

    @Test
    void aWarmLogicTickAllocatesNothing() {
        MatchResources arena = new Simulations().arena(null);
        MatchOptions options =
                new MatchOptions(OptionalLong.of(5), MatchRules.unlimited(Mode.DOM), 20, Difficulty.HARD);
        List<SealedTick> ticks = new ArrayList<>();
        try (BotMatch match = new BotMatch(arena, options, null);
                Simulation logic = arena.simulations().logic(match.simulation().setup())) {
            for (int i = 0; i < 90 * Config.TICK_RATE; i++) {
                ticks.add(new SealedTick());
                ticks.get(i).copyFrom(match.step());
            }
            int warm = ticks.size() / 3;
            ticks.subList(0, warm).forEach(logic::advance);
            MatchState start = new MatchState();
            start.copyFrom(logic.state());

            // The JVM loads classes and a hot method's strings on this thread, once, at a time of its own choosing.
            // Every pass runs the same ticks, so garbage of logic's own would show in all of them.
            long bytes = Long.MAX_VALUE;
            for (int pass = 0; pass < MOST_PASSES && bytes > 0; pass++) {
                logic.state().copyFrom(start);
                bytes = THREADS.getCurrentThreadAllocatedBytes();
                for (int i = warm; i < ticks.size(); i++) {
                    logic.advance(ticks.get(i));
                }
                bytes = THREADS.getCurrentThreadAllocatedBytes() - bytes;
            }

            assertThat(logic.state().hash())
                    .isEqualTo(match.simulation().state().hash());
            assertThat(bytes).isZero();
        }
    }

    @Test
    void aWarmFrameAllocatesUnderAKilobyte() {
        int frames = 100;
        try (Firefight fight = new Firefight(new Size(160, 90), Preset.LOW, MatchRules.unlimited(Mode.TDM), null)) {
            for (int frame = 0; frame < 1_200; frame++) {
                fight.frame(30, frame % 20 == 0);
            }
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < frames; frame++) {
                fight.frame(60, true);
            }

            assertThat((THREADS.getCurrentThreadAllocatedBytes() - before) / frames)
                    .isLessThan(1_000);
            assertThat(fight.meter().lateCompiles()).isZero();
        }
    }
}
