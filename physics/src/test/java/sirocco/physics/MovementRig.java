package sirocco.physics;

import static sirocco.physics.Brushes.at;

import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.event.PlayerEvent;
import sirocco.core.input.Input;
import sirocco.core.input.SealedTick;
import sirocco.core.level.Level;
import sirocco.core.match.Match;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;
import sirocco.player.PlayerSubsystem;

/** A simulation of physics and movement alone. */
public final class MovementRig {
    public final Simulation simulation;
    public final MatchState state;
    public final EventBus bus;
    public final SealedTick tick = new SealedTick();

    public MovementRig(Level level) {
        this(level, DataFiles.builtIn());
    }

    public MovementRig(Level level, Content content) {
        Match match = new Match(new MatchSetup(1, MatchRules.unlimited(Mode.TDM), content, level));
        simulation = new Simulation(
                match, List.of(new PhysicsSubsystem(CollisionWorld.of(level), match), new PlayerSubsystem(match)));
        state = match.state;
        bus = simulation.bus();
    }

    /** Begins a life at a point in centimetres. */
    public PlayerRow spawn(int slot, int x, int y, int z) {
        return spawn(slot, at(x, y, z));
    }

    public PlayerRow spawn(int slot, Vec feet) {
        PlayerRow player = state.player(slot);
        player.seat.set(Seat.PRESENT, true);
        player.vitals.set(Vitals.HEALTH, DataFiles.builtIn().tuning().life().health());
        player.vitals.set(Vitals.SPEED, Fixed.ONE);
        player.vitals.add(Vitals.SPAWNS, 1);
        player.arms.set(Arms.MOBILITY, Fixed.ONE);
        PlayerEvent spawn = new PlayerEvent();
        spawn.actor = slot;
        spawn.point.set(feet);
        bus.emit(Topics.PLAYER_SPAWN, spawn);
        return player;
    }

    public void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick.number = state.tick() + 1;
            simulation.advance(tick);
        }
    }

    /** Has slot 0 face a yaw in degrees and hold a move and buttons. */
    public void hold(int yaw, int move, int buttons, int ticks) {
        tick.inputs[0] = Input.of(Angle.degrees(yaw), 0, move, buttons, Input.NO_ACTION);
        run(ticks);
    }
}
