package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.config.Preset;
import sirocco.core.content.Weapon;
import sirocco.core.state.MatchField;
import sirocco.core.view.PlayerView;
import sirocco.fx.draw.Drawn;
import sirocco.fx.outfit.Bone;

/** What a kill cam's cuts do with someone who died three seconds before it. */
class CorpseCutTest {
    private final FxRig rig = FxRig.of(Preset.LOW);

    @BeforeEach
    void die() {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        rig.frame(FxRig.DT);
        rig.wound(player, new Vector3f(1, 0, 0), true);
        rig.run(3);
        rig.snapshot.confirmed.match.set(MatchField.TICK, 3 * Config.TICK_RATE);
    }

    @Test
    void theCutsOwnFrameDoesNotPayForTheFall() {
        rig.snapshot.killCam = true;
        cut();
        assertThat(rig.drawn(Drawn.CORPSE)).isEmpty();

        rig.run(7 * FxRig.DT);
        assertThat(head().y).isLessThan(0.4f);
    }

    @Test
    void theViewedPlayerLiesThereAtOnce() {
        rig.snapshot.viewed = 0;
        rig.snapshot.killCam = true;
        cut();

        assertThat(head().y).isLessThan(0.4f);
    }

    @Test
    void theVictimStaysWhereTheKillCamLeftThem() {
        rig.snapshot.killCam = true;
        rig.run(5);
        Vector3f before = head();
        rig.snapshot.killCam = false;
        rig.snapshot.local = 0;
        cut();

        assertThat(head()).isEqualTo(before);
    }

    private void cut() {
        rig.snapshot.cut = true;
        rig.frame(FxRig.DT);
        rig.snapshot.cut = false;
    }

    private Vector3f head() {
        return FxRig.joint(rig.only(Drawn.CORPSE), Bone.HEAD);
    }
}
