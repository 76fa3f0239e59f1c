package sirocco.fx.outfit;

import sirocco.core.config.Config;
import sirocco.core.view.Snapshot;

/** Which team this computer counts as its own, and so what each team wears. */
public final class Allegiance {
    private int own;

    /** A spectator takes the first team's side. A kill cam has no local player either, and must not change sides. */
    public void notice(Snapshot snapshot) {
        if (snapshot.local != Config.NOBODY) {
            own = snapshot.players.get(snapshot.local).row.team();
        } else if (!snapshot.killCam) {
            own = 0;
        }
    }

    public Uniform uniform(int team) {
        return team == own ? Uniform.FRIEND : Uniform.FOE;
    }
}
