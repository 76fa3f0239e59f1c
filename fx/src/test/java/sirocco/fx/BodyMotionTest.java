package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.core.config.Config;
import sirocco.core.config.Preset;
import sirocco.core.content.Weapon;
import sirocco.core.event.Damage;
import sirocco.core.event.Explosion;
import sirocco.core.event.Footfall;
import sirocco.core.math.Fixed;
import sirocco.core.scene.Draw;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.draw.Drawn;
import sirocco.fx.outfit.Bone;

/** How the whole of a living soldier moves. They face -Z throughout. */
class BodyMotionTest {
    private final FxRig rig = FxRig.of(Preset.LOW);
    private final PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);

    @Test
    void sprinterLeansForwardAllThroughTheStrideAndLandsUnderTheChest() {
        player.velocity.z = -6.6f;
        player.row.body.set(Body.SPRINTING, true);
        rig.run(1);
        for (int frame = 0; frame < 40; frame++) {
            rig.frame(FxRig.DT);

            assertThat(lean()).isBetween(17f, 30f);
            if (toe(Bone.LEFT_FOOT).y < 0.001f) {
                assertThat(joint(Bone.LEFT_FOOT).z).isGreaterThan(joint(Bone.CHEST).z - 0.1f);
            }
        }
    }

    @Test
    void hipsAndShouldersTurnAgainstEachOtherInASprint() {
        player.velocity.z = -6.6f;
        player.row.body.set(Body.SPRINTING, true);
        rig.run(1);
        runToStep(6);
        float hips = turn(Bone.HIPS);
        float chest = turn(Bone.CHEST);
        runToStep(7);

        assertThat(turn(Bone.HIPS) - hips).isLessThan(-10);
        assertThat(turn(Bone.CHEST) - chest).isGreaterThan(10);
    }

    @Test
    void trunkLeansIntoAStartAndBackAgainstAStop() {
        rig.run(0.5f);
        float standing = lean();
        player.velocity.z = -4.4f;
        rig.run(0.15f);
        float starting = lean();
        rig.run(1.5f);
        assertThat(starting).isGreaterThan(lean() + 3);

        player.velocity.zero();
        rig.run(0.18f);
        assertThat(lean()).isLessThan(standing - 3);
    }

    /** The pace changes as fast as logic allows: a start, a reversal, a sidestep while turning, and a stop. */
    @ParameterizedTest
    @EnumSource(names = {"LEFT_FOOT", "RIGHT_FOOT"})
    void plantedFootSlidesUnderTwoCentimetresThroughEveryChangeOfPace(Bone foot) {
        float dt = 1f / Config.TICK_RATE;
        rig.frame(dt);
        Vector3f landed = null;
        int planted = 0;
        for (Vector3f wish : List.of(at(0, -4.4f), at(0, 3.4f), at(4.4f, 0), at(-3, -3), at(0, -6.6f), at(0, 0))) {
            for (int tick = 0; tick < 100; tick++) {
                Vector3f change = new Vector3f(wish).sub(player.velocity);
                player.velocity.fma(Math.min(1, 34 * dt / Math.max(change.length(), 1e-6f)), change);
                player.yaw += wish.x * 0.2f * dt;
                rig.frame(dt);
                Vector3f toe = toe(foot);
                landed = toe.y > 0.0002f ? null : landed == null ? toe : landed;
                if (landed != null) {
                    assertThat(toe.distance(landed))
                            .as("tick %d toward %s", tick, wish)
                            .isLessThan(0.02f);
                    planted++;
                }
            }
        }
        assertThat(planted).isGreaterThan(100);
    }

    @Test
    void landingSinksTheHipsByItsSpeed() {
        assertThat(sinking(3)).isBetween(0.04f, 0.1f);
        assertThat(sinking(9)).isBetween(0.15f, 0.3f);
    }

    @Test
    void shotDrivesTheShoulderBackAndANearBlastMakesThemDuck() {
        rig.run(0.5f);
        Vector3f shoulder = joint(Bone.RIGHT_UPPER_ARM);
        rig.fire(player, 1);
        rig.run(0.05f);
        assertThat(joint(Bone.RIGHT_UPPER_ARM).z - shoulder.z).isGreaterThan(0.02f);

        assertThat(ducking(30)).isLessThan(0.01f);
        assertThat(ducking(7)).isBetween(0.05f, 0.12f);
    }

    @Test
    void anIdleSoldierShieldsTheirFaceFromABlastAndOneWhoAimsKeepsHoldOfTheGun() {
        ducking(7);
        assertThat(joint(Bone.LEFT_HAND).distance(joint(Bone.HEAD))).isLessThan(0.25f);

        player.aim = 1;
        ducking(7);
        assertThat(joint(Bone.LEFT_HAND).distance(joint(Bone.HEAD))).isGreaterThan(0.35f);
    }

    @Test
    void eachPartGivesToItsOwnWound() {
        assertThat(afterWound(0, 1.65f, () -> up(Bone.HEAD).z)).isGreaterThan(0.25f);
        assertThat(afterWound(0.17f, 1.4f, () -> turn(Bone.CHEST))).isGreaterThan(10);
        assertThat(afterWound(-0.17f, 1.4f, () -> turn(Bone.CHEST))).isLessThan(-10);
        assertThat(afterWound(0, 1, this::lean)).isGreaterThan(8);
        assertThat(afterWound(0, 0.5f, () -> joint(Bone.HIPS).y)).isLessThan(-0.07f);
    }

    @ParameterizedTest
    @EnumSource(names = {"RELOAD", "RELOAD_EMPTY", "MELEE", "THROW"})
    void hipsAndChestTakePartInWhatTheHandsDo(Activity activity) {
        rig.run(0.2f);
        Vector3f hips = joint(Bone.HIPS);
        float chest = turn(Bone.CHEST);
        player.row.arms.set(Arms.ACTIVITY, activity.ordinal());
        player.activity = 0.43f;
        rig.run(0.3f);

        assertThat(joint(Bone.HIPS).distance(hips)).isGreaterThan(0.04f);
        assertThat(Math.abs(turn(Bone.CHEST) - chest)).isGreaterThan(12);
    }

    @Test
    void playerWhoLooksDownSeesTheirLegsAndNothingAtTheEye() {
        rig.play(Weapon.Model.RIFLE);
        rig.run(0.2f);
        assertThat(rig.drawn(Drawn.OWN_BODY)).isEmpty();

        player.pitch = -1.2f;
        rig.run(0.2f);
        Draw body = rig.only(Drawn.OWN_BODY);
        assertThat(body.shadowless).isTrue();
        assertThat(rig.crosses(body, player.eye, Units.look(-0.4f, -1.27f, new Vector3f())))
                .isTrue();
        assertThat(rig.distance(body, player.eye)).isGreaterThan(0.2f);
    }

    @Test
    void playerWhoSlidesSeesTheLeadingBoot() {
        rig.play(Weapon.Model.RIFLE).crouch = 1;
        player.row.body.set(Body.SLIDE, Fixed.ONE);
        player.row.body.set(Body.SLIDE_TICKS, 1);
        rig.run(0.2f);

        assertThat(FxRig.joint(rig.only(Drawn.OWN_BODY), Bone.LEFT_FOOT).z).isLessThan(player.eye.z - 0.8f);
    }

    private float ducking(int metresAway) {
        rig.run(1.5f);
        float standing = joint(Bone.HEAD).y;
        Explosion blast = new Explosion();
        blast.point.set(Fixed.of(metresAway), 0, 0);
        blast.radius = Fixed.of(6);
        rig.bus.emit(Topics.EXPLOSION, blast);
        rig.run(0.15f);
        return standing - joint(Bone.HEAD).y;
    }

    private float sinking(int speed) {
        rig.run(1.5f);
        float standing = joint(Bone.HIPS).y;
        Footfall landing = new Footfall();
        landing.speed = Fixed.of(speed);
        rig.bus.emit(Topics.PLAYER_LAND, landing);
        rig.run(0.07f);
        return standing - joint(Bone.HIPS).y;
    }

    /** How a measure changes when a bullet from straight ahead strikes so many metres to the right and up. */
    private float afterWound(float right, float up, Supplier<Float> measure) {
        rig.run(1.5f);
        float before = measure.get();
        Damage damage = new Damage();
        damage.amount = 30;
        Units.fixed(new Vector3f(right, up, 0), damage.point);
        damage.direction.set(0, 0, Fixed.ONE);
        rig.bus.emit(Topics.DAMAGE_DEALT, damage);
        rig.run(0.06f);
        return measure.get() - before;
    }

    private void runToStep(int step) {
        while (player.stride < step) {
            rig.frame(FxRig.DT / 2);
        }
    }

    /** Degrees by which the trunk leans forward. */
    private float lean() {
        Vector3f spine = joint(Bone.CHEST).sub(joint(Bone.HIPS));
        return (float) Math.toDegrees(Math.atan2(-spine.z, spine.y));
    }

    /** Degrees by which a bone is turned to the right. */
    private float turn(Bone bone) {
        Matrix4f matrix = rig.only(Drawn.SOLDIER).bones.get(bone.ordinal());
        return (float) Math.toDegrees(Math.atan2(matrix.m02(), matrix.m00()));
    }

    private Vector3f up(Bone bone) {
        return rig.only(Drawn.SOLDIER).bones.get(bone.ordinal()).transformDirection(new Vector3f(0, 1, 0));
    }

    private Vector3f joint(Bone bone) {
        return FxRig.joint(rig.only(Drawn.SOLDIER), bone);
    }

    private Vector3f toe(Bone foot) {
        return FxRig.carried(rig.only(Drawn.SOLDIER), foot.ordinal(), foot.x, foot.y - Bone.ANKLE_HEIGHT, -185);
    }

    private static Vector3f at(float right, float back) {
        return new Vector3f(right, 0, back);
    }
}
