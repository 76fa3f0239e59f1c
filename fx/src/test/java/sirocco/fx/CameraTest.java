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
import sirocco.core.math.Fixed;
import sirocco.core.scene.Camera;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.draw.Drawn;
import sirocco.fx.motion.Ease;
import sirocco.fx.outfit.Bone;

class CameraTest {
    private final FxRig studio = FxRig.of(Preset.LOW);
    private final Camera camera = studio.scene.camera;

    @Test
    void aimingMagnifiesByTheWeaponsZoom() {
        PlayerView player = studio.play(Weapon.Model.MARKSMAN);
        studio.frame(FxRig.DT);
        double plain = Math.tan(camera.fieldOfView / 2);
        player.aim = 1;
        studio.frame(FxRig.DT);

        float zoom = Units.real(FxRig.weapon(Weapon.Model.MARKSMAN).handling().zoom());
        assertThat(plain / Math.tan(camera.fieldOfView / 2)).isCloseTo(zoom, within(0.001));
    }

    @Test
    void landingDipsTheHeadAndItComesBack() {
        PlayerView player = studio.play(Weapon.Model.RIFLE);
        studio.frame(FxRig.DT);
        land();
        studio.run(0.08f);
        assertThat(player.eye.y - camera.position.y).isGreaterThan(0.08f);

        studio.run(1.5f);
        assertThat(camera.position.distance(player.eye)).isLessThan(0.001f);
    }

    @Test
    void withShakeOffNothingJoltsTheCamera() {
        PlayerView player = studio.play(Weapon.Model.RIFLE);
        studio.bus.emit(
                Topics.SETTINGS_GRAPHICS,
                new Graphics(Preset.LOW, Set.of(Graphics.Effect.CAMERA_SHAKE), false, 80, false));
        studio.frame(FxRig.DT);
        land();
        studio.fire(player, 1);
        studio.run(0.05f);
        studio.bus.emit(Topics.SETTINGS_GRAPHICS, Graphics.of(Preset.LOW));

        assertThat(camera.position).isEqualTo(player.eye);
        assertThat(camera.rotation.angle()).isZero();
    }

    @Test
    void chaseCameraShowsTheBodyAndStaysOutOfWalls() {
        PlayerView player = studio.play(Weapon.Model.RIFLE);
        studio.snapshot.viewpoint = Snapshot.Viewpoint.CHASE;
        studio.run(0.1f);
        assertThat(camera.position.z).isGreaterThan(2);
        assertThat(studio.only(Drawn.SOLDIER).shadowOnly).isFalse();
        assertThat(studio.drawn(Drawn.GUN_IN_HAND)).isEmpty();

        studio.blocks.add(new Vector3f(1, 0, -9), new Vector3f(2, 9, 9));
        for (int frame = 0; frame < 200; frame++) {
            player.yaw += 0.05f;
            studio.frame(FxRig.DT);
            assertThat(studio.blocks.depth(camera.position)).isLessThan(-0.15f);
        }
    }

    @Test
    void afterADeathTheCameraDrawsBackAndWatchesTheBody() {
        PlayerView player = studio.play(Weapon.Model.RIFLE);
        studio.run(0.1f);
        studio.wound(player, new Vector3f(1, 0, 0), true);
        studio.run(2.5f);
        Vector3f toBody = FxRig.joint(studio.only(Drawn.CORPSE), Bone.HIPS).sub(camera.position);

        assertThat(studio.drawn(Drawn.GUN_IN_HAND)).isEmpty();
        assertThat(toBody.length()).isBetween(2f, 4f);
        assertThat(toBody.angle(camera.rotation.transform(new Vector3f(0, 0, -1))))
                .isLessThan(0.2f);
    }

    @Test
    void freeCameraIsWhereTheSnapshotPutsIt() {
        studio.snapshot.freePosition.set(3, 4, 5);
        studio.snapshot.freeYaw = Ease.PI / 2;
        studio.frame(FxRig.DT);

        assertThat(camera.position).isEqualTo(new Vector3f(3, 4, 5));
        assertThat(camera.rotation.transform(new Vector3f(0, 0, -1)).x).isCloseTo(1, within(1e-5f));
    }

    @Test
    void tourGlidesDownTheStreetAndCutsBetweenShots() {
        studio.blocks.add(new Vector3f(3, 0, -60), new Vector3f(4, 9, 60));
        studio.blocks.add(new Vector3f(-4, 0, -60), new Vector3f(-3, 9, 60));
        studio.snapshot.viewpoint = Snapshot.Viewpoint.TOUR;
        studio.frame(0.1f);
        int cuts = 0;
        for (int frame = 0; frame < 300; frame++) {
            Vector3f before = new Vector3f(camera.position);
            studio.frame(0.1f);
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
        studio.bus.emit(Topics.PLAYER_LAND, landing);
    }
}
