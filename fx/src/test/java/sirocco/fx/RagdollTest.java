package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.config.Config;
import sirocco.core.config.Preset;
import sirocco.core.content.Weapon;
import sirocco.core.event.Explosion;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.MatchField;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.draw.Drawn;
import sirocco.fx.figure.Skeleton;
import sirocco.fx.motion.Limb;
import sirocco.fx.outfit.Bone;

class RagdollTest {
    private final FxRig rig = FxRig.of(Preset.LOW);

    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1"})
    void bodyFallsTheWayThatTheBulletWent(float x, float z) {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        rig.run(0.1f);
        rig.wound(player, new Vector3f(x, 0, z), true);
        rig.run(4);

        assertThat(rig.drawn(Drawn.SOLDIER)).isEmpty();
        assertThat(joint(Bone.HEAD).dot(x, 0, z)).isGreaterThan(0.5f);
        assertThat(joint(Bone.HEAD).y).isLessThan(0.3f);
        assertThat(rig.only(Drawn.DROPPED_GUN).transform.m31()).isBetween(0f, 0.05f);
    }

    @Test
    void ragdollStartsInThePoseThatTheSoldierDiedIn() {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        player.velocity.set(0, 0, -4);
        rig.run(0.7f);
        List<Vector3f> alive = Bone.ALL.stream()
                .map(bone -> FxRig.joint(rig.only(Drawn.SOLDIER), bone))
                .toList();
        rig.wound(player, new Vector3f(0, 0, 1), true);
        rig.frame(1f / 120);

        Bone.ALL.forEach(bone -> assertThat(joint(bone).distance(alive.get(bone.ordinal())))
                .as("%s", bone)
                .isLessThan(0.09f));
    }

    @Test
    void blastThrowsABodyThatIsAlreadyAtRest() {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        rig.run(0.1f);
        rig.wound(player, new Vector3f(0, 0, 1), true);
        rig.run(5);
        explode(new Vector3f(-1, 0, 0.5f));
        rig.run(0.3f);
        assertThat(joint(Bone.HIPS).y).isGreaterThan(0.5f);

        rig.run(3);
        assertThat(joint(Bone.HIPS).x).isGreaterThan(2);
    }

    @Test
    void bodyHasTheSameFallAtAnyFrameRate() {
        List<Vector3f> heads = new ArrayList<>();
        for (int rate : new int[] {30, 144}) {
            PlayerView player = rig.begin(Mode.TDM).spawn(0, Weapon.Model.RIFLE);
            rig.frame(0);
            rig.wound(player, new Vector3f(0.6f, 0, 0.8f), true);
            for (int frame = 0; frame < 7 * rate; frame++) {
                rig.frame(1f / rate);
            }
            heads.add(joint(Bone.HEAD));
        }

        assertThat(heads.get(0).distance(heads.get(1))).isLessThan(1e-4f);
    }

    /** Deaths at random on stairs beside a wall. Each must be still well before sleep would be forced on it. */
    @Test
    void bodyKeepsItsJointsStaysOutOfTheLevelAndComesToRest() {
        Xoshiro random = new Xoshiro(5);
        for (int death = 0; death < 60; death++) {
            dieOnStairs(random, death % 4 == 0);
            for (int frame = 0; frame < 50; frame++) {
                rig.run(0.1f);
                assertWhole("death " + death + ", " + frame + " tenths of a second on");
            }
            List<Vector3f> resting = rig.surface(rig.only(Drawn.CORPSE));
            rig.run(0.5f);

            assertThat(rig.surface(rig.only(Drawn.CORPSE)).equals(resting))
                    .as("death %d is still", death)
                    .isTrue();
            for (Bone bone : List.of(Bone.LEFT_THIGH, Bone.LEFT_SHIN, Bone.RIGHT_THIGH, Bone.RIGHT_SHIN)) {
                Vector3f middle = joint(bone).lerp(joint(Bone.ALL.get(bone.ordinal() + 1)), 0.5f);
                assertThat(rig.blocks.depth(middle))
                        .as("%s in death %d", bone, death)
                        .isLessThan(-0.04f);
            }
            Skeleton.LEGS.forEach(this::assertKneeBendsForward);
        }
    }

    /** Deaths at random on level ground: standing, crouched and at a run. */
    @Test
    void bodyRestsFlatWithNoLimbThroughAnother() {
        Xoshiro random = new Xoshiro(8);
        for (int death = 0; death < 24; death++) {
            PlayerView player = rig.begin(Mode.TDM).spawn(0, Weapon.Model.RIFLE);
            player.crouch = death % 4 == 0 ? 1 : 0;
            player.velocity.set(0, 0, death % 2 * random.range(-6, 3));
            rig.run(0.4f);
            rig.wound(player, Units.look(random.range(-3, 3), 0, new Vector3f()), true);
            rig.run(4);

            for (Bone bone :
                    List.of(Bone.HIPS, Bone.HEAD, Bone.LEFT_SHIN, Bone.RIGHT_SHIN, Bone.LEFT_FOOT, Bone.RIGHT_FOOT)) {
                assertThat(joint(bone).y).as("%s in death %d", bone, death).isLessThan(0.3f);
            }
            for (Bone left : List.of(Bone.LEFT_THIGH, Bone.LEFT_SHIN)) {
                for (Bone right : List.of(Bone.RIGHT_THIGH, Bone.RIGHT_SHIN)) {
                    assertThat(gap(left, right))
                            .as("%s to %s in death %d", left, right, death)
                            .isGreaterThan(0.11f);
                }
            }
            for (Bone forearm : List.of(Bone.LEFT_FOREARM, Bone.RIGHT_FOREARM)) {
                assertThat(gap(forearm, Bone.HIPS))
                        .as("%s in death %d", forearm, death)
                        .isGreaterThan(0.14f);
            }
        }
    }

    @Test
    void bodyIsAlreadyDownAfterASeekAndIsGoneInTheEnd() {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        player.row.vitals.set(Vitals.HEALTH, 0);
        rig.snapshot.confirmed.match.set(MatchField.TICK, 3 * Config.TICK_RATE);
        rig.frame(FxRig.DT);
        assertThat(joint(Bone.HEAD).y).isLessThan(0.45f);

        rig.run(15);
        assertThat(rig.scene.draws.size()).isZero();
    }

    private void dieOnStairs(Xoshiro random, boolean blast) {
        PlayerView player = rig.begin(Mode.TDM).spawn(0, Weapon.Model.RIFLE);
        rig.blocks.stairs(1.3f, 10, 0.17f, 0.28f);
        rig.blocks.add(new Vector3f(0.34f, 0, -50), new Vector3f(1, 9, 50));
        player.position.y = 6 * 0.17f;
        player.yaw = random.range(-3, 3);
        player.crouch = random.nextInt(0, 1);
        rig.run(0.1f);
        player.velocity.set(random.range(-4, 4), 0, random.range(-4, 4));
        if (blast) {
            explode(new Vector3f(random.range(-2, 0), 1, random.range(-2, 2)));
        }
        rig.wound(player, Units.look(random.range(-3, 3), 0, new Vector3f()), true);
    }

    private void assertWhole(String when) {
        for (Bone bone : Bone.ALL) {
            assertThat(rig.blocks.depth(joint(bone))).as("%s in %s", bone, when).isNegative();
        }
        for (Skeleton.Chain limb : Skeleton.LIMBS) {
            Limb lengths = limb.leg() ? Skeleton.LEG : Skeleton.ARM;
            Vector3f root = joint(limb.bone());
            Vector3f middle = joint(Bone.ALL.get(limb.bone().ordinal() + 1));
            Vector3f end = joint(Bone.ALL.get(limb.bone().ordinal() + 2));
            assertThat(root.distance(middle)).as(when).isCloseTo(lengths.upper(), within(0.05f));
            assertThat(middle.distance(end)).as(when).isCloseTo(lengths.lower(), within(0.05f));
            assertThat(root.distance(end)).as(when).isGreaterThan(0.3f * lengths.reach());
        }
    }

    /** The knee's hinge runs from left to right, as the hips do, give or take what a thigh can turn. */
    private void assertKneeBendsForward(Skeleton.Chain leg) {
        List<Matrix4f> bones = rig.only(Drawn.CORPSE).bones;
        Vector3f hinge = bones.get(leg.bone().ordinal()).transformDirection(new Vector3f(1, 0, 0));

        assertThat(hinge.dot(bones.get(Bone.HIPS.ordinal()).transformDirection(new Vector3f(1, 0, 0))))
                .isGreaterThan(-0.1f);
    }

    /** The least distance between two bones, each of which runs to the joint of the next. */
    private float gap(Bone first, Bone second) {
        Vector3f a = joint(first);
        Vector3f b = joint(Bone.ALL.get(first.ordinal() + 1));
        Vector3f c = joint(second);
        Vector3f d = joint(Bone.ALL.get(second.ordinal() + 1));
        return (float) Math.sqrt(Intersectionf.findClosestPointsLineSegments(
                a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, d.x, d.y, d.z, new Vector3f(), new Vector3f()));
    }

    private void explode(Vector3fc centre) {
        Explosion explosion = new Explosion();
        Units.fixed(centre, explosion.point);
        explosion.radius = Fixed.of(6);
        rig.bus.emit(Topics.EXPLOSION, explosion);
    }

    private Vector3f joint(Bone bone) {
        return FxRig.joint(rig.only(Drawn.CORPSE), bone);
    }
}
