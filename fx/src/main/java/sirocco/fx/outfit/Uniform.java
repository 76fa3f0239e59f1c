package sirocco.fx.outfit;

import java.util.List;
import sirocco.core.config.Config;
import sirocco.core.mesh.Material;
import sirocco.core.view.Snapshot;
import sirocco.fx.sculpt.Paint;

/**
 * What the two sides wear. They differ first in lightness, then in blue against orange and in their packs, so that they
 * can be told apart with any kind of colour vision.
 */
public enum Uniform {
    /** Pale desert dress with blue marks: the player's own side. */
    FRIEND,
    /** Dark dress with orange marks and a tall pack. */
    FOE;

    public static final List<Uniform> ALL = List.of(values());

    /** What a team wears for this computer. With no player of its own it takes the first team's side. */
    public static Uniform of(int team, Snapshot snapshot) {
        int own = snapshot.local == Config.NOBODY
                ? 0
                : snapshot.players.get(snapshot.local).row.team();
        return team == own ? FRIEND : FOE;
    }

    public Paint cloth() {
        return this == FRIEND
                ? new Paint(Material.CAMOUFLAGE, 0.35, 0.29, 0.19)
                : new Paint(Material.CAMOUFLAGE, 0.062, 0.068, 0.058);
    }

    /** The colour of scarf, arm bands and flags. */
    public Paint mark() {
        return this == FRIEND
                ? new Paint(Material.WEBBING, 0.04, 0.17, 0.48)
                : new Paint(Material.WEBBING, 0.56, 0.13, 0.02);
    }

    Paint gear() {
        return this == FRIEND
                ? new Paint(Material.WEBBING, 0.25, 0.18, 0.1)
                : new Paint(Material.WEBBING, 0.034, 0.036, 0.034);
    }

    Paint boots() {
        return this == FRIEND
                ? new Paint(Material.LEATHER, 0.17, 0.115, 0.062)
                : new Paint(Material.LEATHER, 0.034, 0.029, 0.025);
    }
}
