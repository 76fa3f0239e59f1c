package sirocco.core.match;

import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.input.SealedTick;
import sirocco.core.registry.Registry;
import sirocco.core.registry.Subsystem;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.vocabulary.Topics;

/** One running copy of a match's logic. Its whole seam is: read or restore the state, and advance it by a tick. */
public final class Simulation implements AutoCloseable {
    private final Match match;
    private final EventBus bus = EventBus.forLogic();
    private final Registry registry;

    public Simulation(Match match, List<? extends Subsystem> subsystems) {
        this.match = match;
        this.registry = Registry.start(bus, match.setup.seed(), subsystems);
    }

    public MatchSetup setup() {
        return match.setup;
    }

    public MatchState state() {
        return match.state;
    }

    public EventBus bus() {
        return bus;
    }

    /** Runs the next sealed tick. */
    public void advance(SealedTick tick) {
        MatchState state = match.state;
        if (tick.number != state.tick() + 1) {
            throw new IllegalArgumentException("Tick " + tick.number + " cannot follow tick " + state.tick());
        }
        match.predictOnly(Config.NOBODY);
        state.match.set(MatchField.TICK, tick.number);
        for (int i = 0; i < tick.commands.size(); i++) {
            bus.emit(Topics.MATCH_COMMAND, tick.commands.get(i));
        }
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            feed(state.player(slot), tick.inputs[slot]);
        }
        registry.tick();
    }

    /** Guesses the next tick for one player, while everyone else stands as they are. */
    public void predict(int slot, long input) {
        match.predictOnly(slot);
        match.state.match.add(MatchField.TICK, 1);
        feed(match.state.player(slot), input);
        registry.tick();
    }

    @Override
    public void close() {
        registry.close();
    }

    private static void feed(PlayerRow player, long input) {
        if (player.present()) {
            player.seat.set(Seat.PREVIOUS_INPUT, player.input());
            player.seat.set(Seat.INPUT, input);
        }
    }
}
