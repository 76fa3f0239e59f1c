package sirocco.fx.outfit;

import sirocco.core.config.Config;
import sirocco.core.view.Snapshot;

/** Which team this computer counts as its own, and so what each team wears. */
public final class Allegiance {
    private int seat = Config.NOBODY;
    private int own;

    /** A kill cam has no local player, and must not change sides. */
    public void notice(Snapshot snapshot) {
        seat = snapshot.killCam ? seat : snapshot.local;
        own = snapshot.blueTeam(seat);
    }

    public Uniform uniform(int team) {
        return team == own ? Uniform.FRIEND : Uniform.FOE;
    }
}
