package sirocco.tools.logic;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.input.SealedTick;
import sirocco.core.match.Simulation;
import sirocco.core.match.SimulationFactory;
import sirocco.core.state.MatchState;

/**
 * Shadows a simulation, and fails when a tick depends on anything but the state and the inputs. Each tick is run again
 * after a rollback, with a prediction in between as on a client, and every so often in a brand-new instance.
 */
public final class SyncTest implements AutoCloseable {
    /** How far each rollback goes. */
    private static final int DEPTH = 4;

    /** A prime, so that the fresh instances do not keep step with anything periodic in logic. */
    private static final int FRESH_EVERY_TICKS = 7;

    private final SimulationFactory factory;
    private final Simulation original;
    private final Simulation rolled;
    private final List<MatchState> past =
            Stream.generate(MatchState::new).limit(DEPTH + 1).toList();
    private final List<SealedTick> inputs =
            Stream.generate(SealedTick::new).limit(DEPTH + 1).toList();

    /** The original must stand at tick zero. */
    public SyncTest(SimulationFactory factory, Simulation original) {
        this.factory = factory;
        this.original = original;
        this.rolled = factory.logic(original.setup());
        past.get(0).copyFrom(original.state());
    }

    /** Checks the tick that the original has just run, and names the first field that differs. */
    public Optional<String> check(SealedTick tick) {
        at(inputs, tick.number).copyFrom(tick);
        at(past, tick.number).copyFrom(original.state());
        int slot = tick.number % Config.MAX_PLAYERS;
        rolled.predict(slot, tick.inputs[slot]);
        Optional<String> fault = rerun(rolled, Math.max(0, tick.number - DEPTH), tick.number, "after a rollback");
        if (fault.isEmpty() && tick.number % FRESH_EVERY_TICKS == 0) {
            try (Simulation fresh = factory.logic(original.setup())) {
                return rerun(fresh, tick.number - 1, tick.number, "in a fresh instance");
            }
        }
        return fault;
    }

    @Override
    public void close() {
        rolled.close();
    }

    private Optional<String> rerun(Simulation simulation, int from, int to, String how) {
        simulation.state().copyFrom(at(past, from));
        for (int tick = from + 1; tick <= to; tick++) {
            simulation.advance(at(inputs, tick));
            Optional<String> difference = at(past, tick).firstDifference(simulation.state());
            if (difference.isPresent()) {
                return Optional.of("Tick " + tick + " differs " + how + ", first in " + difference.get());
            }
        }
        return Optional.empty();
    }

    private static <T> T at(List<T> ring, int tick) {
        return ring.get(tick % ring.size());
    }
}
