package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.content.ReloadMoments;
import sirocco.core.content.Weapon;
import sirocco.core.look.GunBone;
import sirocco.core.match.Mode;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Draw;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.draw.Drawn;
import sirocco.fx.gun.SightLine;
import sirocco.fx.hand.Digit;

class WeaponInHandTest {
    /** The first bone of the digits, each of which has three; and the bone of the hand. */
    private static final int FIRST_DIGIT = 3;

    private static final int HAND = 2;

    private final FxRig rig = FxRig.of(Preset.LOW);

    @ParameterizedTest
    @EnumSource(names = {"PISTOL", "SHOTGUN", "BATTLE_RIFLE", "MACHINE_GUN", "MACHINE_PISTOL", "REVOLVER", "LAUNCHER"})
    void ironSightsLieOnTheBulletsPathWhileWalkingAndTurning(Weapon.Model model) {
        PlayerView player = aimAndWalk(model);
        SightLine sight = FxRig.layout(model).sight();
        Draw gun = rig.only(Drawn.GUN_IN_HAND);

        assertThat(missInDegrees(player, FxRig.carried(gun, 0, 0, sight.up(), 0)))
                .isLessThan(0.02f);
        assertThat(missInDegrees(player, FxRig.carried(gun, 0, 0, sight.up(), -500)))
                .isLessThan(0.02f);
    }

    @ParameterizedTest
    @EnumSource(names = {"RIFLE", "SMG", "MARKSMAN", "BURST_RIFLE", "BOLT_ACTION"})
    void reticleStaysOnTheBulletsPathThroughSwayAndRecoil(Weapon.Model model) {
        PlayerView player = aimAndWalk(model);
        boolean scope = FxRig.layout(model).sight().kind() == SightLine.Kind.SCOPE;
        for (int frame = 0; frame < 30; frame++) {
            if (frame % 10 == 0) {
                rig.fire(player, frame);
            }
            rig.frame(FxRig.DT);
            Draw optic = scope
                    ? rig.only(Drawn.GUN_IN_HAND)
                    : rig.drawn(Drawn.ATTACHMENT).get(0);
            Vector3f reticle = FxRig.carried(optic, GunBone.RETICLE.ordinal(), 0, 0, 0);
            assertThat(missInDegrees(player, reticle)).isLessThan(0.02f);
        }
    }

    @Test
    void theWeaponsFieldOfViewHoldsAtTheHipAndNotDownTheSights() {
        PlayerView player = rig.play(Weapon.Model.RIFLE);
        rig.frame(FxRig.DT);
        float usual = rig.scene.camera.weaponFieldOfView;
        player.aim = 1;
        rig.frame(FxRig.DT);
        float aimed = rig.scene.camera.weaponFieldOfView;

        rig.bus.emit(Topics.SETTINGS_GRAPHICS, new Graphics(Preset.LOW, Set.of(), false, 80, false, 77, 1));
        rig.frame(FxRig.DT);
        assertThat(rig.scene.camera.weaponFieldOfView).isCloseTo(aimed, within(1e-6f));
        player.aim = 0;
        rig.frame(FxRig.DT);
        assertThat(rig.scene.camera.weaponFieldOfView).isCloseTo(usual * 77 / 66, within(1e-6f));
    }

    @Test
    void redDotCannotBeSeenFromTheHip() {
        rig.play(Weapon.Model.RIFLE);
        rig.run(0.1f);

        assertThat(rig.only(Drawn.GUN_IN_HAND)
                        .bones
                        .get(GunBone.RETICLE.ordinal())
                        .determinant3x3())
                .isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"LOW", "HIGH"})
    void nothingHidesTheTargetWhenAiming(Preset preset) {
        for (Weapon.Model model : FxRig.MODELS) {
            FxRig set = FxRig.of(preset);
            PlayerView player = set.play(model);
            player.aim = 1;
            set.run(0.1f);
            Vector3f justAbove = Units.look(0.002f, 0.009f, new Vector3f());
            for (Draw draw : set.inHand()) {
                assertThat(set.crosses(draw, player.eye, justAbove))
                        .as("%s", model)
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyFingertipLiesOnTheGunOrOnTheOtherHand(Weapon.Model model) {
        FxRig set = FxRig.of(Preset.HIGH);
        set.play(model);
        set.run(0.1f);
        List<Draw> arms = set.drawn(Drawn.ARM);
        for (int side = 0; side < 2; side++) {
            for (Digit digit : Digit.ALL) {
                int bone = FIRST_DIGIT + digit.ordinal() * Digit.SEGMENTS + 2;
                List<Vector3f> skin = set.surface(arms.get(side), index -> index == bone);
                Vector3f middle =
                        skin.stream().reduce(new Vector3f(), Vector3f::add).div(skin.size());
                float gap = Math.min(
                        set.distance(set.only(Drawn.GUN_IN_HAND), middle), set.distance(arms.get(1 - side), middle));
                assertThat(gap - digit.radius(2) / 1000)
                        .as("%s of side %d", digit, side)
                        .isLessThan(0.008f);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"SHOTGUN", "MACHINE_GUN", "REVOLVER"})
    void leftHandTakesTheMagazineOutAndHasItBackWhenLogicCountsItSeated(Weapon.Model model) {
        PlayerView player = rig.play(model);
        player.row.arms.set(Arms.ACTIVITY, Activity.RELOAD.ordinal());
        player.activity = 0.18f;
        rig.run(0.1f);
        Vector3f grip = handOnMagazine();
        float farthest = 0;
        for (; player.activity < ReloadMoments.LOADED / 100f; player.activity += 0.01f) {
            rig.frame(FxRig.DT);
            assertThat(handOnMagazine().distance(grip)).isLessThan(0.001f);
            farthest = Math.max(farthest, travel(GunBone.MAGAZINE));
        }

        assertThat(farthest).isGreaterThan(0.3f);
        assertThat(travel(GunBone.MAGAZINE)).isLessThan(1e-4f);
    }

    @ParameterizedTest
    @EnumSource(Activity.class)
    void noGestureJumpsEvenWhenItIsInterrupted(Activity activity) {
        for (float end : new float[] {0.4f, 1}) {
            PlayerView player = rig.begin(Mode.TDM).play(Weapon.Model.SMG);
            player.row.arms.set(Arms.CASTING, FxRig.CONTENT.skills().get(0).id());
            rig.run(0.1f);
            Vector3f last = leftWrist();
            for (int frame = 0; frame < 300; frame++) {
                player.activity = Math.min(1, frame / 240f);
                player.row.arms.set(Arms.ACTIVITY, (player.activity < end ? activity : Activity.READY).ordinal());
                rig.frame(1f / 240);
                assertThat(leftWrist().distance(last)).as("frame %d", frame).isLessThan(0.035f);
                last = leftWrist();
            }
        }
    }

    @Test
    void shotCyclesTheBoltKicksTheGunAndThrowsACaseThatComesToRestOnTheGround() {
        PlayerView player = rig.play(Weapon.Model.RIFLE);
        rig.run(0.1f);
        Vector3f rest = muzzle();
        rig.fire(player, 1);
        rig.frame(0.02f);
        assertThat(travel(GunBone.BOLT)).isGreaterThan(0.04f);
        assertThat(muzzle().z - rest.z).isGreaterThan(0.01f);

        rig.run(3);
        Vector3f spent = rig.only(Drawn.CASE).transform.getTranslation(new Vector3f());
        rig.run(0.5f);
        assertThat(travel(GunBone.BOLT)).isZero();
        assertThat(muzzle().distance(rest)).isLessThan(0.005f);
        assertThat(spent.x).isGreaterThan(0.5f);
        assertThat(spent.y).isBetween(0f, 0.012f);
        assertThat(rig.only(Drawn.CASE).transform.getTranslation(new Vector3f()))
                .isEqualTo(spent);
    }

    @Test
    void emptyPistolLocksItsSlideBack() {
        rig.play(Weapon.Model.PISTOL).row.arms.set(Arms.MAGAZINE, 0);
        rig.run(0.1f);

        assertThat(travel(GunBone.BOLT)).isGreaterThan(0.03f);
    }

    @Test
    void gunIsDrawnOverTheWorldAndDrawsBackFromAWall() {
        rig.play(Weapon.Model.RIFLE);
        rig.run(0.1f);
        float reach = -muzzle().z;
        rig.blocks.add(new Vector3f(-5, 0, -1), new Vector3f(5, 3, -0.33f));
        rig.run(0.6f);

        assertThat(-muzzle().z).isLessThan(reach - 0.1f);
        assertThat(rig.only(Drawn.GUN_IN_HAND).inHand).isTrue();
        assertThat(rig.drawn(Drawn.ARM)).hasSize(2).allMatch(arm -> arm.inHand);
        assertThat(rig.only(Drawn.SOLDIER).shadowOnly).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"LOW, 1500, 3800", "HIGH, 28000, 100000"})
    void gunAndArmsKeepTheirBudget(Preset preset, int least, int most) {
        for (Weapon.Model model : FxRig.MODELS) {
            FxRig set = FxRig.of(preset);
            set.play(model);
            set.frame(FxRig.DT);
            assertThat(set.inHand().stream().mapToInt(set::triangles).sum())
                    .as("%s", model)
                    .isBetween(least, most);
        }
    }

    private PlayerView aimAndWalk(Weapon.Model model) {
        PlayerView player = rig.play(model);
        player.aim = 1;
        player.pitch = 0.3f;
        player.lean = 0.5f;
        player.velocity.set(2, 0, -1);
        for (int frame = 0; frame < 40; frame++) {
            player.yaw += 0.02f;
            rig.frame(FxRig.DT);
        }
        return player;
    }

    /** How far apart on the screen a point of the weapon and the bullet's path are, in degrees of the world's view. */
    private float missInDegrees(PlayerView player, Vector3f point) {
        Camera camera = rig.scene.camera;
        float widening = (float) (Math.tan(camera.fieldOfView / 2) / Math.tan(camera.weaponFieldOfView / 2));
        Vector3f seen =
                camera.rotation.transformInverse(point.sub(camera.position)).mul(widening, widening, 1);
        Vector3f path = camera.rotation.transformInverse(Units.look(player.yaw, player.pitch, new Vector3f()));
        return (float) Math.toDegrees(seen.normalize().distance(path));
    }

    private float travel(GunBone part) {
        return rig.only(Drawn.GUN_IN_HAND)
                .bones
                .get(part.ordinal())
                .getTranslation(new Vector3f())
                .length();
    }

    private Vector3f muzzle() {
        return FxRig.carried(
                rig.only(Drawn.GUN_IN_HAND),
                0,
                0,
                0,
                -FxRig.layout(Weapon.Model.RIFLE).muzzle());
    }

    private Vector3f leftWrist() {
        return FxRig.carried(rig.drawn(Drawn.ARM).get(0), HAND, 0, 0, 0);
    }

    private Vector3f handOnMagazine() {
        Draw gun = rig.only(Drawn.GUN_IN_HAND);
        return new Matrix4f(gun.transform)
                .mul(gun.bones.get(GunBone.MAGAZINE.ordinal()))
                .invert()
                .transformPosition(leftWrist());
    }
}
