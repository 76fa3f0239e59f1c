package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.content.Weapon;
import sirocco.core.event.Footfall;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.scene.Camera;
import sirocco.core.state.Arms;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.draw.Drawn;
import sirocco.fx.motion.Ease;
import sirocco.fx.outfit.Bone;

class CameraTest {
    private final FxRig rig = FxRig.of(Preset.LOW);
    private final Camera camera = rig.scene.camera;

    @Test
    void aimingMagnifiesByTheWeaponsZoom() {
        PlayerView player = rig.play(Weapon.Model.MARKSMAN);
        rig.frame(FxRig.DT);
        double plain = Math.tan(camera.fieldOfView / 2);
        player.aim = 1;
        rig.frame(FxRig.DT);

        float zoom = Units.real(FxRig.weapon(Weapon.Model.MARKSMAN).handling().zoom());
        assertThat(plain / Math.tan(camera.fieldOfView / 2)).isCloseTo(zoom, within(0.001));
    }

    @Test
    void onlyAScopesWindowIsMagnified() {
        PlayerView player = rig.play(Weapon.Model.BOLT_ACTION);
        rig.frame(FxRig.DT);
        double plain = Math.tan(camera.fieldOfView / 2);
        assertThat(camera.scoped()).isFalse();
        assertThat(camera.optic.presence).isZero();

        player.aim = 1;
        rig.frame(FxRig.DT);
        assertThat(plain / Math.tan(camera.surroundFieldOfView / 2)).isCloseTo(1.2, within(0.001));
        assertThat(camera.optic.centre.length()).isLessThan(0.01f);
        assertThat(camera.optic.halfSize.y).isBetween(0.6f, 0.8f);

        player.row.arms.set(Arms.WEAPON, FxRig.weapon(Weapon.Model.RIFLE).id());
        rig.frame(FxRig.DT);
        assertThat(camera.scoped()).isFalse();
        assertThat(camera.optic.marked).isTrue();
    }

    @Test
    void aNewMatchHasNoScopeBeforeItsFirstFrame() {
        rig.play(Weapon.Model.BOLT_ACTION).aim = 1;
        rig.frame(FxRig.DT);
        assertThat(camera.scoped()).isTrue();

        rig.begin(Mode.TDM);
        rig.bus.ask(Topics.RENDER_SCENE, rig.scene);
        assertThat(camera.scoped()).isFalse();
        assertThat(camera.optic.presence).isZero();
    }

    @Test
    void landingDipsTheHeadAndItComesBack() {
        PlayerView player = rig.play(Weapon.Model.RIFLE);
        rig.frame(FxRig.DT);
        land();
        rig.run(0.08f);
        assertThat(player.eye.y - camera.position.y).isGreaterThan(0.08f);

        rig.run(1.5f);
        assertThat(camera.position.distance(player.eye)).isLessThan(0.001f);
    }

    @Test
    void withShakeOffNothingJoltsTheCamera() {
        PlayerView player = rig.play(Weapon.Model.RIFLE);
        rig.bus.emit(
                Topics.SETTINGS_GRAPHICS,
                new Graphics(Preset.LOW, Set.of(Graphics.Effect.CAMERA_SHAKE), false, 80, false, 66, 1));
        rig.frame(FxRig.DT);
        land();
        rig.fire(player, 1);
        rig.run(0.05f);
        rig.bus.emit(Topics.SETTINGS_GRAPHICS, Graphics.of(Preset.LOW));

        assertThat(camera.position).isEqualTo(player.eye);
        assertThat(camera.rotation.angle()).isZero();
    }

    @Test
    void chaseCameraShowsTheBodyAndStaysOutOfWalls() {
        PlayerView player = rig.play(Weapon.Model.RIFLE);
        rig.snapshot.viewpoint = Snapshot.Viewpoint.CHASE;
        rig.run(0.1f);
        assertThat(camera.position.z).isGreaterThan(2);
        assertThat(rig.only(Drawn.SOLDIER).shadowOnly).isFalse();
        assertThat(rig.drawn(Drawn.GUN_IN_HAND)).isEmpty();

        rig.blocks.add(new Vector3f(1, 0, -9), new Vector3f(2, 9, 9));
        for (int frame = 0; frame < 200; frame++) {
            player.yaw += 0.05f;
            rig.frame(FxRig.DT);
            assertThat(rig.blocks.depth(camera.position)).isLessThan(-0.15f);
        }
    }

    @Test
    void afterADeathTheCameraDrawsBackAndWatchesTheBody() {
        PlayerView player = rig.play(Weapon.Model.RIFLE);
        rig.run(0.1f);
        rig.wound(player, new Vector3f(1, 0, 0), true);
        rig.run(2.5f);
        Vector3f toBody = FxRig.joint(rig.only(Drawn.CORPSE), Bone.HIPS).sub(camera.position);

        assertThat(rig.drawn(Drawn.GUN_IN_HAND)).isEmpty();
        assertThat(toBody.length()).isBetween(2f, 4f);
        assertThat(toBody.angle(camera.rotation.transform(new Vector3f(0, 0, -1))))
                .isLessThan(0.2f);
    }

    @Test
    void freeCameraIsWhereTheSnapshotPutsIt() {
        rig.snapshot.freePosition.set(3, 4, 5);
        rig.snapshot.freeYaw = Ease.PI / 2;
        rig.frame(FxRig.DT);

        assertThat(camera.position).isEqualTo(new Vector3f(3, 4, 5));
        assertThat(camera.rotation.transform(new Vector3f(0, 0, -1)).x).isCloseTo(1, within(1e-5f));
    }

    @Test
    void tourGlidesDownTheStreetAndCutsBetweenShots() {
        rig.blocks.add(new Vector3f(3, 0, -60), new Vector3f(4, 9, 60));
        rig.blocks.add(new Vector3f(-4, 0, -60), new Vector3f(-3, 9, 60));
        rig.snapshot.viewpoint = Snapshot.Viewpoint.TOUR;
        rig.frame(0.1f);
        int cuts = 0;
        for (int frame = 0; frame < 300; frame++) {
            Vector3f before = new Vector3f(camera.position);
            rig.frame(0.1f);
            cuts += camera.cut ? 1 : 0;
            assertThat(camera.cut || camera.position.distance(before) < 0.1f).isTrue();
            assertThat(camera.position).isNotEqualTo(before);
            assertThat(Math.abs(camera.position.x)).isLessThan(2.7f);
            assertThat(Math.abs(camera.rotation.transform(new Vector3f(0, 0, -1)).z))
                    .isGreaterThan(0.9f);
        }
        assertThat(cuts).isEqualTo(2);
    }

    private void land() {
        Footfall landing = new Footfall();
        landing.speed = Fixed.of(9);
        rig.bus.emit(Topics.PLAYER_LAND, landing);
    }
}
