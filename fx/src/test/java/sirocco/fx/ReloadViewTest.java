package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.core.config.Preset;
import sirocco.core.content.ReloadMoments;
import sirocco.core.content.Weapon;
import sirocco.core.look.GunBone;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Bullet;
import sirocco.core.state.Row;
import sirocco.core.view.PlayerView;
import sirocco.fx.draw.Drawn;

/** The reloads that are more than a change of magazines, and a rocket's flight. */
class ReloadViewTest {
    private static final int HAND = 2;

    private final FxRig rig = FxRig.of(Preset.LOW);

    @ParameterizedTest
    @EnumSource
    void neitherHandJumpsInAnyReloadAndAllIsInPlaceAtItsEnd(Weapon.Model model) {
        for (List<Activity> steps : List.of(
                List.of(Activity.RELOAD),
                List.of(Activity.RELOAD_EMPTY),
                List.of(Activity.BOLT),
                List.of(Activity.INSPECT),
                List.of(Activity.OPEN, Activity.LOAD_ROUND, Activity.LOAD_ROUND, Activity.CLOSE))) {
            PlayerView player = rig.begin(Mode.TDM).play(model);
            rig.frame(FxRig.DT);
            List<Vector3f> first = wrists();
            List<Vector3f> last = first;
            for (Activity step : steps) {
                for (int frame = 0; frame <= 200; frame++) {
                    show(player, step, frame / 200f, 0.002f);
                    List<Vector3f> now = wrists();
                    for (int side = 0; side < 2; side++) {
                        assertThat(now.get(side).distance(last.get(side)))
                                .as("%s at %d", step, frame)
                                .isLessThan(0.05f);
                    }
                    last = now;
                }
            }
            assertThat(last.get(0).distance(first.get(0)) + last.get(1).distance(first.get(1)))
                    .as("%s", steps)
                    .isLessThan(0.005f);
            assertThat(List.of(GunBone.MAGAZINE, GunBone.BOLT, GunBone.COVER))
                    .allMatch(bone -> moved(bone, 0, 0, 0) < 1e-4f);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DRAW", "INSPECT", "RELOAD", "RELOAD_EMPTY"})
    void noTwoGunsMoveAlike(Activity activity) {
        List<Vector3f> moves = new ArrayList<>();
        for (Weapon.Model model : FxRig.MODELS) {
            PlayerView player = rig.begin(Mode.TDM).play(model);
            show(player, activity, 100);
            Vector3f carried = FxRig.carried(rig.only(Drawn.GUN_IN_HAND), 0, 0, 0, -300);
            show(player, activity, 30);
            Vector3f move =
                    FxRig.carried(rig.only(Drawn.GUN_IN_HAND), 0, 0, 0, -300).sub(carried);
            assertThat(moves).as("%s", model).noneMatch(other -> other.distance(move) < 0.005f);
            moves.add(move);
        }
    }

    @Test
    void emptyMagazineFallsFreeOfTheHandThatAFullOneIsPulledBy() {
        PlayerView player = rig.play(Weapon.Model.RIFLE);
        for (Activity reload : List.of(Activity.RELOAD, Activity.RELOAD_EMPTY)) {
            show(player, reload, 19);
            Vector3f held = FxRig.carried(rig.only(Drawn.GUN_IN_HAND), GunBone.MAGAZINE.ordinal(), 0, -128, -95);
            assertThat(rig.distance(rig.drawn(Drawn.ARM).get(0), held) < 0.02f).isEqualTo(reload == Activity.RELOAD);
            assertThat(moved(GunBone.MAGAZINE, 0, 0, 0) > 0.05f).isEqualTo(reload == Activity.RELOAD_EMPTY);
        }
    }

    @Test
    void beltsCoverIsOpenWhileItsBagIsAwayAndShutAfterTheBeltIsLaid() {
        PlayerView player = rig.play(Weapon.Model.MACHINE_GUN);
        show(player, Activity.RELOAD, ReloadMoments.AT_POUCH);
        assertThat(moved(GunBone.COVER, 0, 30, 70)).isGreaterThan(0.15f);
        assertThat(moved(GunBone.MAGAZINE, 0, 0, 0)).isGreaterThan(0.3f);

        show(player, Activity.RELOAD, ReloadMoments.LOADED);
        assertThat(moved(GunBone.MAGAZINE, 0, 0, 0)).isZero();
        assertThat(moved(GunBone.BELT, 0, 0, 0)).isGreaterThan(0.03f);

        show(player, Activity.RELOAD, ReloadMoments.BELT_LAID);
        assertThat(moved(GunBone.BELT, 0, 0, 0)).isLessThan(1e-4f);
        assertThat(moved(GunBone.COVER, 0, 30, 70)).isGreaterThan(0.15f);

        show(player, Activity.RELOAD, ReloadMoments.SHUT);
        assertThat(moved(GunBone.COVER, 0, 30, 70)).isLessThan(1e-4f);
    }

    @Test
    void cylinderTurnsAfterAShotKeepsItsCasesAndSwingsOutToBeFilled() {
        PlayerView player = rig.play(Weapon.Model.REVOLVER);
        rig.frame(FxRig.DT);
        rig.fire(player, 1);
        rig.run(0.2f);
        assertThat(moved(GunBone.CYLINDER, 0, 0, 0)).isBetween(0.002f, 0.012f);
        rig.run(0.3f);
        assertThat(moved(GunBone.CYLINDER, 0, 0, 0)).isLessThan(1e-4f);
        assertThat(rig.drawn(Drawn.CASE)).isEmpty();

        show(player, Activity.RELOAD, ReloadMoments.AT_POUCH);
        assertThat(moved(GunBone.CYLINDER, 0, -13, 0)).isGreaterThan(0.03f);
        assertThat(moved(GunBone.MAGAZINE, 0, -13, 0)).isGreaterThan(0.3f);
    }

    @Test
    void boltActionThrowsItsCaseOnlyWhenTheRightHandHasDrawnTheBolt() {
        PlayerView player = rig.play(Weapon.Model.BOLT_ACTION);
        rig.frame(FxRig.DT);
        rig.fire(player, 1);
        rig.run(0.3f);
        assertThat(rig.drawn(Drawn.CASE)).isEmpty();

        show(player, Activity.BOLT, ReloadMoments.BOLT_BACK);
        Vector3f knob = FxRig.carried(rig.only(Drawn.GUN_IN_HAND), GunBone.BOLT.ordinal(), 50, -18, 40);
        assertThat(moved(GunBone.BOLT, 0, 0, 0)).isGreaterThan(0.08f);
        assertThat(rig.distance(rig.drawn(Drawn.ARM).get(1), knob)).isLessThan(0.02f);
        assertThat(rig.drawn(Drawn.CASE)).hasSize(1);
    }

    @Test
    void singleRoundIsAtTheBreechAsLogicCountsItAndIsThenGone() {
        PlayerView player = rig.play(Weapon.Model.BOLT_ACTION);
        show(player, Activity.LOAD_ROUND, ReloadMoments.ROUND_IN - 1);
        Vector3f breech =
                new Vector3f(FxRig.layout(Weapon.Model.BOLT_ACTION).action().breech());
        assertThat(bone(GunBone.ROUND).getTranslation(new Vector3f()).distance(breech))
                .isLessThan(0.01f);
        assertThat(bone(GunBone.ROUND).determinant3x3()).isPositive();

        show(player, Activity.LOAD_ROUND, ReloadMoments.ROUND_IN + 1);
        assertThat(bone(GunBone.ROUND).determinant3x3()).isZero();
    }

    @Test
    void rocketLeavesItsLauncherAndFliesNoseFirstWithATrail() {
        PlayerView player = rig.play(Weapon.Model.LAUNCHER);
        player.row.arms.set(Arms.MAGAZINE, 0);
        Row<Bullet> row = rig.snapshot.confirmed.bullets.get(2);
        row.set(Bullet.WEAPON, player.row.arms.get(Arms.WEAPON));
        row.set(Bullet.X, Fixed.of(20));
        row.set(Bullet.VELOCITY_X, Fixed.of(60));
        row.set(Bullet.TRAVELLED, Fixed.of(20));
        rig.snapshot
                .confirmed
                .bullets
                .get(3)
                .set(Bullet.WEAPON, FxRig.weapon(Weapon.Model.RIFLE).id());
        rig.run(0.1f);

        assertThat(bone(GunBone.MAGAZINE).determinant3x3()).isZero();
        assertThat(FxRig.carried(rig.only(Drawn.ROCKET), GunBone.MAGAZINE.ordinal(), 0, 0, -600)
                        .distance(20.6f, 0, 0))
                .isLessThan(0.01f);
        assertThat(IntStream.range(0, rig.scene.effects.bursts.size()).mapToObj(rig.scene.effects.bursts::get))
                .anyMatch(burst -> burst.origin.distance(20, 0, 0) < 0.1f && burst.direction.x < -0.99f);
    }

    /** Shows a moment, in per cent, once any blend from the last activity is over. */
    private void show(PlayerView player, Activity activity, int moment) {
        show(player, activity, moment / 100f, 0.2f);
    }

    private void show(PlayerView player, Activity activity, float progress, float dt) {
        player.row.arms.set(Arms.ACTIVITY, activity.ordinal());
        player.activity = progress;
        rig.frame(dt);
    }

    private Matrix4f bone(GunBone bone) {
        return rig.only(Drawn.GUN_IN_HAND).bones.get(bone.ordinal());
    }

    /** The metres by which a bone has moved a point that is given in millimetres. */
    private float moved(GunBone bone, float x, float y, float z) {
        Vector3f point = new Vector3f(x, y, z).div(1000);
        return bone(bone).transformPosition(point, new Vector3f()).distance(point);
    }

    private List<Vector3f> wrists() {
        return rig.drawn(Drawn.ARM).stream()
                .map(arm -> FxRig.carried(arm, HAND, 0, 0, 0))
                .toList();
    }
}
