package sirocco.fx.soldier;

import org.joml.Vector3fc;
import sirocco.core.body.Joint;
import sirocco.core.config.Config;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.fx.figure.Figure;
import sirocco.fx.gun.GunMeshes;
import sirocco.fx.handling.GunHandler;
import sirocco.fx.motion.Terrain;

/** One slot: its hands, its living figure and its last corpse. */
public final class Soldier {
    /** After a cut, a body that fell before it is run on by at most this long, in steps of the time given. */
    private static final float CATCH_UP_SECONDS = 1.6f;

    private static final float CATCH_UP_STEP = 0.2f;

    public final GunHandler bearer;
    public final Figure figure;
    final Corpse corpse;

    private boolean alive;
    private int mournedLife = -1;
    private int stepsBehind;

    Soldier(GunMeshes armoury, Terrain terrain) {
        bearer = new GunHandler(armoury);
        figure = new Figure(terrain);
        corpse = new Corpse(terrain);
    }

    public boolean alive() {
        return alive;
    }

    /** The middle of the body, alive or dead. */
    public Vector3fc middle() {
        return (alive ? figure.skeleton : corpse.ragdoll.skeleton).at(Joint.PELVIS);
    }

    boolean showsCorpse() {
        return corpse.visible() && stepsBehind == 0;
    }

    /** Lets the living figure fall unseen, so that Java has loaded and compiled that before the first death. */
    void rehearseFall(PlayerView player) {
        corpse.fall(figure, bearer, player);
        for (float run = 0; run < CATCH_UP_SECONDS; run += CATCH_UP_STEP) {
            corpse.update(CATCH_UP_STEP);
        }
        corpse.clear();
    }

    void reset() {
        stepsBehind = 0;
        alive = false;
        mournedLife = -1;
        bearer.reset();
        figure.reset();
        corpse.clear();
    }

    /** @param gradually whether a body that fell before this frame catches up by a step a frame, hidden, not all at once */
    void update(PlayerView player, Snapshot snapshot, boolean gradually) {
        PlayerRow row = player.row;
        boolean wasAlive = alive;
        int life = row.vitals.get(Vitals.SPAWNS);
        alive = row.present() && row.alive();
        if (alive) {
            mournedLife = -1;
            pose(player, snapshot);
        } else if (!row.present()) {
            bearer.reset();
            figure.reset();
        } else if (life > 0 && life != mournedLife) {
            mournedLife = life;
            die(player, snapshot, wasAlive);
            catchUp(gradually ? 0 : stepsBehind);
        }
        catchUp(Math.min(1, stepsBehind));
        corpse.update(snapshot.dt);
    }

    private void catchUp(int steps) {
        for (int step = 0; step < steps; step++) {
            corpse.update(CATCH_UP_STEP);
        }
        stepsBehind -= steps;
    }

    private void pose(PlayerView player, Snapshot snapshot) {
        bearer.update(player, snapshot.setup.content(), snapshot.dt);
        figure.pose(player, bearer, snapshot.dt);
    }

    private void die(PlayerView player, Snapshot snapshot, boolean seen) {
        if (!seen) {
            pose(player, snapshot);
        }
        corpse.fall(figure, bearer, player);
        float dead = (float) (snapshot.confirmed.tick() - player.row.vitals.get(Vitals.DIED_AT)) / Config.TICK_RATE;
        stepsBehind = seen ? 0 : (int) (Math.min(dead, CATCH_UP_SECONDS) / CATCH_UP_STEP);
    }
}
