package sirocco.ui.hud;

import java.util.Arrays;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.config.Config;
import sirocco.core.event.WeaponFire;
import sirocco.core.state.PlayerRow;
import sirocco.core.view.Units;
import sirocco.ui.style.UiElements;

/** Where each player last fired. Unsuppressed shots are all that gives an enemy away on the map and the compass. */
final class RecentGunfire {
    private static final double SECONDS = 2.5;

    private final HudState situation;
    private final double[] firedAt = new double[Config.MAX_PLAYERS];
    private final boolean[] fresh = new boolean[Config.MAX_PLAYERS];
    private final Vector3f[] places =
            Stream.generate(Vector3f::new).limit(Config.MAX_PLAYERS).toArray(Vector3f[]::new);

    RecentGunfire(HudState situation) {
        this.situation = situation;
        Arrays.fill(firedAt, HudState.LONG_AGO);
    }

    void fired(WeaponFire shot) {
        if (!situation.content.hasWeapon(shot.weapon)
                || !situation.content.weapon(shot.weapon).suppressed()) {
            fresh[shot.actor] = true;
            Units.real(shot.point, places[shot.actor]);
        }
    }

    /** Dates the shots that came before this frame. */
    void follow() {
        for (int slot = 0; slot < fresh.length; slot++) {
            firedAt[slot] = fresh[slot] ? situation.now : firedAt[slot];
            fresh[slot] = false;
        }
    }

    /** How plainly a slot shows as an enemy who has fired: from 1 down to 0. */
    float strength(int slot) {
        PlayerRow player = situation.state().player(slot);
        boolean enemy = player.alive() && player.team() != situation.side();
        return enemy ? UiElements.ramp(SECONDS, SECONDS / 2, situation.now - firedAt[slot]) : 0;
    }

    Vector3fc place(int slot) {
        return places[slot];
    }
}
