package sirocco.net.client;

import org.joml.Vector3f;
import sirocco.core.config.Config;
import sirocco.core.match.Simulation;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;

/** The local player, run ahead of the confirmed state on their own inputs. Where it guessed wrong it eases over. */
final class Prediction implements AutoCloseable {
    /** A smaller miss, in metres, is smoothed but not counted. */
    private static final float NOTICEABLE = 0.01f;

    /** A larger miss, in metres, is shown at once: gliding through a wall would be worse. */
    private static final float TOO_FAR = 2;

    /** The time in which what is left of a miss falls to a third. */
    private static final float EASE_SECONDS = 0.08f;

    private final Simulation simulation;
    private final MatchState state;
    private final MatchState before = new MatchState();
    private final Vec guess = new Vec();
    private final Vec truth = new Vec();
    private final Vector3f miss = new Vector3f();
    private final Vector3f offset = new Vector3f();
    private int basis = -1;
    private int guessedLife;
    private int corrections;

    Prediction(Simulation simulation) {
        this.simulation = simulation;
        this.state = simulation.state();
    }

    Simulation simulation() {
        return simulation;
    }

    int corrections() {
        return corrections;
    }

    /** Makes the next run start afresh, with nothing to ease over. */
    void forget() {
        basis = -1;
        offset.zero();
    }

    /** Predicts up to a tick, or as near to it as is allowed. It rolls back only if there is a newer confirmed state. */
    void run(MatchState confirmed, int slot, InputLog inputs, int wantedTick) {
        PlayerRow player = state.player(slot);
        int lastTick = Fixed.clamp(wantedTick, confirmed.tick(), confirmed.tick() + Config.HISTORY_TICKS);
        int guessedTick = basis < 0 ? -1 : state.tick();
        remember(player);
        if (basis != confirmed.tick()) {
            basis = confirmed.tick();
            state.copyFrom(confirmed);
            before.copyFrom(confirmed);
        }
        while (true) {
            if (state.tick() == guessedTick) {
                compare(player);
            }
            if (state.tick() >= lastTick) {
                return;
            }
            if (state.tick() == lastTick - 1) {
                before.copyFrom(state);
            }
            simulation.predict(slot, inputs.get(state.tick() + 1, player.input()));
        }
    }

    /** Sees each confirmed tick, in case they run past the last guess before the next {@link #run}. */
    void check(MatchState confirmed, int slot) {
        if (basis >= 0 && confirmed.tick() == state.tick()) {
            remember(state.player(slot));
            compare(confirmed.player(slot));
            basis = -1;
        }
    }

    /** Puts the local player into a snapshot, at the predicted time. */
    void show(Snapshot snapshot, int slot, double time) {
        snapshot.predicted.copyFrom(state);
        PlayerView view = snapshot.players.get(slot);
        view.row = snapshot.predicted.player(slot);
        view.blend(before.player(slot), view.row, (float) Math.max(0, Math.min(1, time - state.tick())));
        offset.mul((float) Math.exp(-snapshot.dt / EASE_SECONDS));
        view.position.add(offset);
        view.eye.add(offset);
    }

    @Override
    public void close() {
        simulation.close();
    }

    private void remember(PlayerRow guessed) {
        guessed.position(guess);
        guessedLife = guessed.vitals.get(Vitals.SPAWNS);
    }

    private void compare(PlayerRow player) {
        if (!player.alive() || player.vitals.get(Vitals.SPAWNS) != guessedLife) {
            offset.zero();
            return;
        }
        Units.real(guess.subtract(player.position(truth)), miss);
        corrections += miss.length() > NOTICEABLE ? 1 : 0;
        if (offset.add(miss).length() > TOO_FAR) {
            offset.zero();
        }
    }
}
