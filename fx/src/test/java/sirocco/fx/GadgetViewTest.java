package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Preset;
import sirocco.core.content.Skill;
import sirocco.core.content.Weapon;
import sirocco.core.match.Mode;
import sirocco.core.scene.Draw;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.view.PlayerView;
import sirocco.fx.draw.Drawn;
import sirocco.fx.hand.Digit;

/** The equipment that skills are used with. */
class GadgetViewTest {
    private static final int FIRST_DIGIT = 3;

    @Test
    void everySkillHasItsOwnGadgetWithEveryFingertipOnIt() {
        Set<Integer> meshes = new HashSet<>();
        for (Skill skill : FxRig.CONTENT.skills()) {
            FxRig rig = FxRig.of(Preset.HIGH);
            cast(rig, rig.play(Weapon.Model.RIFLE), skill, 0.4f);
            Draw gadget = rig.only(Drawn.GADGET_IN_HAND);
            meshes.add(gadget.mesh);
            for (Digit digit : Digit.ALL) {
                int bone = FIRST_DIGIT + digit.ordinal() * Digit.SEGMENTS + 2;
                List<Vector3f> skin = rig.surface(rig.drawn(Drawn.ARM).get(0), index -> index == bone);
                Vector3f middle =
                        skin.stream().reduce(new Vector3f(), Vector3f::add).div(skin.size());
                assertThat(rig.distance(gadget, middle) - digit.radius(2) / 1000)
                        .as("%s on %s", digit, skill.name())
                        .isLessThan(0.008f);
            }
        }
        assertThat(meshes).hasSameSizeAs(FxRig.CONTENT.skills());
    }

    @Test
    void anotherSoldierHoldsItBeforeHisChestUntilTheCastEnds() {
        FxRig rig = FxRig.of(Preset.LOW);
        for (Skill skill : FxRig.CONTENT.skills()) {
            PlayerView player = rig.begin(Mode.TDM).spawn(1, Weapon.Model.RIFLE);
            cast(rig, player, skill, 0.4f);
            Vector3f place = rig.only(Drawn.HELD_GADGET).transform.getTranslation(new Vector3f());
            assertThat(place.distance(player.eye)).as(skill.name()).isBetween(0.15f, 0.8f);
            assertThat(place.z).as(skill.name()).isLessThan(player.eye.z);

            player.row.arms.set(Arms.ACTIVITY, Activity.READY.ordinal());
            rig.frame(FxRig.DT);
            assertThat(rig.drawn(Drawn.HELD_GADGET)).isEmpty();
        }
    }

    private static void cast(FxRig rig, PlayerView player, Skill skill, float progress) {
        player.row.arms.set(Arms.ACTIVITY, Activity.CAST.ordinal());
        player.row.arms.set(Arms.CASTING, skill.id());
        player.activity = progress;
        rig.run(0.2f);
    }
}
