package sirocco.tools.capture;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.app.wiring.Simulations;
import sirocco.core.input.Input;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Simulation;
import sirocco.core.match.SimulationFactory;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.view.Controls;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;

/** Runs the shot in hand: it gives the server its puppets, and plays the player's part through the controls. */
final class Director implements Subsystem, SimulationFactory {
    private final Simulations simulations;
    private @Nullable Shot shot;
    private long input;
    private int shownTick;

    Director(Simulations simulations) {
        this.simulations = simulations;
    }

    void begin(Shot next) {
        shot = next;
        input = next.input(0, 0);
        shownTick = 0;
    }

    /** The tick at which the last frame showed the player. */
    int shownTick() {
        return shownTick;
    }

    @Override
    public String id() {
        return "director";
    }

    @Override
    public void start(Context context) {
        context.answer(Topics.INPUT_CONTROLS, this::fill);
        context.on(Topics.MATCH_FRAME, frame -> shownTick = frame.predicted.tick());
    }

    @Override
    public Simulation logic(MatchSetup setup) {
        return simulations.logic(setup);
    }

    @Override
    public Simulation withBots(MatchSetup setup) {
        return simulations.with(setup, match -> List.of(new ScriptedBots(Objects.requireNonNull(shot))));
    }

    private void fill(Controls controls) {
        if (controls.forTick) {
            input = Objects.requireNonNull(shot).input(0, controls.tick);
        }
        controls.input = input;
        controls.yaw = Units.radians(Input.yaw(input));
        controls.pitch = Units.radians(Input.pitch(input));
    }
}
