package sirocco.physics;

import java.util.Arrays;
import sirocco.core.body.HitShapes;
import sirocco.core.body.Posture;
import sirocco.core.body.VoxelGrid;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Body;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;

/**
 * The living players, as they stand now or stood some ticks ago. Each lag that is asked about gets a voxel grid, built
 * from the state on the first question of the tick.
 */
final class PlayerBodies {
    /** Farther than anyone but a dasher moves in a tick, so that a grid built before they move holds after it. */
    private static final int TICK_TRAVEL = Fixed.centimetres(50);

    private final MatchState state;
    private final PoseHistory history;
    private final VoxelGrid[] grids = new VoxelGrid[Config.MAX_VIEW_LAG + 1];
    private final Posture posture = new Posture();

    /** A bit for each lag whose grid is up to date. */
    private long built;

    PlayerBodies(MatchState state, boolean stiff) {
        this.state = state;
        history = new PoseHistory(state, stiff);
        Arrays.setAll(grids, lag -> new VoxelGrid());
    }

    /** Records how the last tick left everyone. */
    void beginTick() {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            history.record(state.tick() - 1, state.player(slot));
        }
        forgetPlaces();
    }

    void forgetPlaces() {
        built = 0;
    }

    PlayerRow player(int slot) {
        return state.player(slot);
    }

    /** A bit for each player whose body may have touched the box, {@code lag} ticks ago. */
    int near(Vec low, Vec high, int lag) {
        int back = allowed(lag);
        if ((built & (1L << back)) == 0) {
            build(grids[back], back);
            built |= 1L << back;
        }
        return grids[back].near(low, high);
    }

    /** Fills the posture that a player had, unless they are dead now or were not yet in this life then. */
    boolean posture(int slot, int lag, Posture into) {
        PlayerRow player = state.player(slot);
        if (!player.alive()) {
            return false;
        }
        if (allowed(lag) > 0) {
            return history.recall(state.tick() - allowed(lag), player, into);
        }
        into.read(player);
        return true;
    }

    private void build(VoxelGrid grid, int lag) {
        grid.clear();
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            if (posture(slot, lag, posture)) {
                posture.position.y += HitShapes.CENTRE_HEIGHT;
                grid.add(slot, posture.position, HitShapes.reach(posture) + travel(state.player(slot).body));
            }
        }
    }

    private static int travel(Row<Body> body) {
        int dash = body.is(Body.DASH_TICKS) ? Math.abs(body.get(Body.DASH_X)) + Math.abs(body.get(Body.DASH_Z)) : 0;
        return TICK_TRAVEL + dash / Config.TICK_RATE;
    }

    private static int allowed(int lag) {
        return Fixed.clamp(lag, 0, Config.MAX_VIEW_LAG);
    }
}
