package sirocco.fx.effects;

import sirocco.core.config.Config;
import sirocco.core.state.Vitals;
import sirocco.core.view.Snapshot;

/** How much colour the picture has lost with the health of the player through whose eyes it is seen. */
final class HealthDrain {
    /** The per cents of full health at which colour starts to go, and at which all that can go has gone. */
    private static final float FIRST = 65;

    private static final float LAST = 12;

    /** The rates for each second at which colour goes, and comes back. */
    private static final float GOING = 9;

    private static final float RETURNING = 2.5f;

    /** Less than this is not seen. */
    private static final float FAINTEST = 0.002f;

    private float drain;
    private int viewer = Config.NOBODY;
    private int life;

    void reset() {
        viewer = Config.NOBODY;
    }

    /** Another viewer, or a new life, is shown as it is at once. */
    void update(Snapshot snapshot, int firstPerson) {
        if (firstPerson == Config.NOBODY) {
            viewer = Config.NOBODY;
            drain = 0;
            return;
        }
        var vitals = snapshot.players.get(firstPerson).row.vitals;
        int health = snapshot.setup.content().tuning().life().percent(vitals.get(Vitals.HEALTH));
        float wanted = Math.max(0, Math.min(1, (FIRST - health) / (FIRST - LAST)));
        boolean same = viewer == firstPerson && life == vitals.get(Vitals.SPAWNS);
        float left =
                same ? (drain - wanted) * (float) Math.exp(-(wanted > drain ? GOING : RETURNING) * snapshot.dt) : 0;
        drain = Math.abs(left) < FAINTEST ? wanted : wanted + left;
        viewer = firstPerson;
        life = vitals.get(Vitals.SPAWNS);
    }

    float drain() {
        return drain;
    }
}
