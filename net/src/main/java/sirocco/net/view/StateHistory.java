package sirocco.net.view;

import java.util.Arrays;
import org.joml.Vector3f;
import sirocco.core.config.Config;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;

/** A running state with enough of its past to be shown between two ticks, and as any one player saw it. */
public final class StateHistory {
    private static final int LENGTH = Config.HISTORY_TICKS;

    private final MatchState state;
    private final MatchState before = new MatchState();

    /** By tick and slot: where each player stood, and in which life. */
    private final Vector3f[][] places = new Vector3f[LENGTH][Config.MAX_PLAYERS];

    private final int[][] lives = new int[LENGTH][Config.MAX_PLAYERS];
    private final int[] ticks = new int[LENGTH];
    private final Vec feet = new Vec();
    private final Vector3f shift = new Vector3f();

    public StateHistory(MatchState state) {
        this.state = state;
        Arrays.fill(ticks, -1);
        for (Vector3f[] row : places) {
            Arrays.setAll(row, slot -> new Vector3f());
        }
    }

    /** Remembers the state as it is, before one of the ticks that lead to {@code shownTick}. */
    public void beforeTick(int shownTick) {
        int tick = state.tick();
        if (tick >= shownTick - 1) {
            before.copyFrom(state);
        }
        ticks[tick % LENGTH] = tick;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            Units.real(player.position(feet), places[tick % LENGTH][slot]);
            lives[tick % LENGTH][slot] = player.vitals.get(Vitals.SPAWNS);
        }
    }

    /** Shows every player part of the way through the last tick. */
    public void fill(Snapshot snapshot, float alpha) {
        snapshot.confirmed.copyFrom(state);
        snapshot.alpha = Math.min(alpha, Math.nextDown(1f));
        MatchState from = before.tick() == state.tick() - 1 ? before : state;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerView view = snapshot.players.get(slot);
            view.row = snapshot.confirmed.player(slot);
            view.blend(from.player(slot), view.row, alpha);
        }
    }

    /**
     * Puts the viewed player's opponents back to where that player's screen had them. Without it, every hit by someone
     * with lag would look like a miss.
     */
    void asSeenByViewed(Snapshot snapshot) {
        int lag = snapshot.confirmed.player(snapshot.viewed).seat.get(Seat.VIEW_LAG);
        int to = state.tick() - lag + 1;
        if (lag < 2 || to < 1 || ticks[to % LENGTH] != to || ticks[(to - 1) % LENGTH] != to - 1) {
            return;
        }
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerView view = snapshot.players.get(slot);
            boolean sameLife = lives[(to - 1) % LENGTH][slot] == view.row.vitals.get(Vitals.SPAWNS);
            if (slot != snapshot.viewed && sameLife) {
                places[(to - 1) % LENGTH][slot].lerp(places[to % LENGTH][slot], snapshot.alpha, shift);
                view.eye.add(shift).sub(view.position);
                view.position.set(shift);
            }
        }
    }
}
