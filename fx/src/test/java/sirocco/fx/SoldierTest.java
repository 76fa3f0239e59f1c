package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.core.body.HitShapes;
import sirocco.core.config.Config;
import sirocco.core.config.Preset;
import sirocco.core.content.Weapon;
import sirocco.core.math.Fixed;
import sirocco.core.mesh.Mesh;
import sirocco.core.random.Xoshiro;
import sirocco.core.scene.Draw;
import sirocco.core.state.Body;
import sirocco.core.view.PlayerView;
import sirocco.fx.draw.Drawn;
import sirocco.fx.gun.Holds;
import sirocco.fx.motion.Ease;
import sirocco.fx.outfit.Bone;

class SoldierTest {
    private final FxRig rig = FxRig.of(Preset.HIGH);

    /** Each case is a crouch, a lean, a slide, a pitch and an aim. */
    @ParameterizedTest
    @CsvSource({
        "0, 0, 0, 0, 0",
        "0, 0, 0, 0, 1",
        "1, 0, 0, 0, 1",
        "0, 1, 0, 0, 1",
        "1, -1, 0, 0, 0",
        "1, 0, 1, 0, 0",
        "0, 0, 0, 0.7, 1",
        "0.5, 0, 0, -0.7, 0"
    })
    void drawnBodyMatchesTheHitShapes(float crouch, float lean, int slide, float pitch, float aim) {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        player.crouch = crouch;
        player.lean = lean;
        player.pitch = pitch;
        player.aim = aim;
        player.row.body.set(Body.SLIDE, Fixed.of(slide));
        player.row.body.set(Body.SLIDE_TICKS, slide);
        rig.snapshot.freePosition.z = 30;
        rig.run(0.5f);
        Silhouettes outlines = compare(player);

        assertThat(outlines.drawnShareThatIsHit()).isGreaterThan(0.89f);
        assertThat(outlines.hitShareThatIsDrawn()).isGreaterThan(0.78f);
        assertThat(headOffset(player)).isLessThan(0.05f);
    }

    @ParameterizedTest
    @CsvSource({"0, -2, false", "0, -7, true", "4.5, 0, false", "0, 3.5, false"})
    void movingBodyStaysOnItsHitShapes(float right, float back, boolean sprinting) {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        player.velocity.set(right, 0, back);
        player.row.body.set(Body.SPRINTING, sprinting);
        rig.snapshot.freePosition.set(25, 0, 25);
        for (int sample = 0; sample < 8; sample++) {
            rig.run(0.07f);

            assertThat(compare(player).drawnShareThatIsHit()).isGreaterThan(0.76f);
            assertThat(headOffset(player)).isLessThan(0.065f);
        }
    }

    /** Each case is a velocity to the right and backward, a sprint, a crouch and lying prone. */
    @ParameterizedTest
    @CsvSource({
        "0, -2, false, 0, 0",
        "0, -4.4, false, 0, 0",
        "0, -6.6, true, 0, 0",
        "4.4, 0, false, 0, 0",
        "-4.4, 0, false, 0, 0",
        "3, -3, false, 0, 0",
        "0, 3.4, false, 0, 0",
        "0, -2.2, false, 1, 0",
        "0, -0.9, false, 1, 1"
    })
    void overAStrideNineTenthsOfWhatIsDrawnCanBeHitAndOfWhatCanBeHitIsDrawn(
            float right, float back, boolean sprinting, float crouch, float prone) {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        player.velocity.set(right, 0, back);
        player.row.body.set(Body.SPRINTING, sprinting);
        player.crouch = crouch;
        player.prone = prone;
        rig.snapshot.freePosition.set(25, 0, 25);
        rig.run(1);
        int samples = 10;
        float start = player.stride;
        float hit = 0;
        float drawn = 0;
        for (int sample = 1; sample <= samples; sample++) {
            while (player.stride < start + 2f * sample / samples) {
                rig.frame(FxRig.DT / 2);
            }
            Silhouettes outlines = compare(player);
            hit += outlines.drawnShareThatIsHit() / samples;
            drawn += outlines.hitShareThatIsDrawn() / samples;
        }

        assertThat(hit).isGreaterThan(0.9f);
        assertThat(drawn).isGreaterThan(0.9f);
    }

    @ParameterizedTest
    @CsvSource({"0, -1.5, 0", "0, -5, 0", "0, -7, 0", "3, 0, 0", "-3, 0, 0", "0, 3, 0", "2.5, -2.5, 0", "0, -2, 1"})
    void footOnTheGroundDoesNotSlide(float right, float back, float crouch) {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        player.crouch = crouch;
        rig.run(0.2f);
        player.velocity.set(right, 0, back);
        rig.run(1);
        int planted = 0;
        Vector3f last = toe(Bone.LEFT_FOOT);
        for (int frame = 0; frame < 480; frame++) {
            rig.frame(1f / 240);
            Vector3f toe = toe(Bone.LEFT_FOOT);
            assertThat(toe.y).isGreaterThan(-0.002f);
            if (toe.y < 0.0005f && last.y < 0.0005f) {
                assertThat(toe.distance(last)).as("frame %d", frame).isLessThan(0.001f);
                planted++;
            }
            last = toe;
        }
        assertThat(planted).isGreaterThan(40);
    }

    @Test
    void turningOnTheSpotIsDoneInSteps() {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        rig.run(0.1f);
        Vector3f before = toe(Bone.LEFT_FOOT);
        player.yaw = 0.25f;
        rig.run(0.5f);
        assertThat(toe(Bone.LEFT_FOOT).distance(before)).isLessThan(0.001f);

        player.yaw = Ease.PI;
        rig.run(1);
        assertThat(toe(Bone.LEFT_FOOT).distance(before.rotateY(Ease.PI))).isLessThan(0.02f);
    }

    @Test
    void eachFootStandsOnItsOwnStair() {
        rig.blocks.stairs(-0.02f, 1, 0.17f, 0.3f);
        rig.spawn(0, Weapon.Model.RIFLE).position.y = 0.09f;
        rig.run(0.5f);

        assertThat(toe(Bone.LEFT_FOOT).y).isCloseTo(0.17f, within(0.005f));
        assertThat(toe(Bone.RIGHT_FOOT).y).isCloseTo(0, within(0.005f));
    }

    @ParameterizedTest
    @EnumSource
    void bothHandsStayOnTheGunWithNoArmStretched(Weapon.Model model) {
        PlayerView player = rig.spawn(0, model);
        Holds holds = FxRig.layout(model).holds();
        Xoshiro random = new Xoshiro(3);
        for (int pose = 0; pose < 60; pose++) {
            player.yaw = random.range(-3, 3);
            player.pitch = random.range(-1.4f, 1.4f);
            player.aim = random.nextFloat();
            player.crouch = random.nextFloat();
            player.lean = random.range(-1, 1);
            player.row.body.set(Body.SPRINTING, pose % 5 == 0);
            rig.run(0.1f);
            Draw body = rig.only(Drawn.SOLDIER);
            Matrix4f gun = rig.only(Drawn.GUN).transform;

            assertThat(FxRig.joint(body, Bone.RIGHT_HAND)
                            .distance(gun.transformPosition(holds.firing().wrist.position, new Vector3f())))
                    .isLessThan(0.001f);
            assertThat(FxRig.joint(body, Bone.LEFT_HAND)
                            .distance(gun.transformPosition(holds.support().wrist.position, new Vector3f())))
                    .isLessThan(0.001f);
            assertThat(FxRig.joint(body, Bone.LEFT_HAND).distance(FxRig.joint(body, Bone.LEFT_FOREARM)))
                    .isCloseTo(0.26f, within(0.002f));
            assertThat(FxRig.joint(body, Bone.LEFT_UPPER_ARM).distance(FxRig.joint(body, Bone.CHEST)))
                    .isLessThan(0.28f);
        }
    }

    @ParameterizedTest
    @EnumSource
    void muzzleDoesNotShowThroughAWall(Weapon.Model model) {
        rig.blocks.add(new Vector3f(-5, 0, -0.55f), new Vector3f(5, 3, -0.35f));
        rig.spawn(0, model).aim = 1;
        rig.run(0.5f);

        assertThat(FxRig.carried(
                                rig.only(Drawn.GUN),
                                0,
                                0,
                                0,
                                -FxRig.layout(model).muzzle())
                        .z)
                .isGreaterThan(-0.55f);
    }

    @Test
    void woundThrowsTheChestAndItComesBack() {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        rig.run(0.1f);
        float rest = neck().x;
        rig.wound(player, new Vector3f(1, 0, 0), false);
        rig.run(0.05f);
        assertThat(neck().x - rest).isGreaterThan(0.02f);

        rig.run(1);
        assertThat(neck().x).isCloseTo(rest, within(0.001f));
    }

    @Test
    void neighboursOnASideWearDifferentKitsButShareOneMeshFromAfar() {
        List.of(0, 2, 4, 6).forEach(slot -> rig.spawn(slot, Weapon.Model.RIFLE));
        rig.frame(FxRig.DT);
        assertThat(rig.drawn(Drawn.SOLDIER).stream().map(draw -> draw.mesh)).doesNotHaveDuplicates();

        rig.snapshot.freePosition.z = 30;
        rig.frame(FxRig.DT);
        assertThat(rig.drawn(Drawn.SOLDIER).stream().map(draw -> draw.mesh).distinct())
                .hasSize(1);
    }

    @Test
    void farSoldierIsTwoDrawsOfAFewHundredTriangles() {
        FxRig low = FxRig.of(Preset.LOW);
        low.spawn(0, Weapon.Model.RIFLE).position.z = -50;
        low.frame(FxRig.DT);

        assertThat(low.scene.draws.size()).isEqualTo(2);
        assertThat(low.triangles(low.only(Drawn.SOLDIER)) + low.triangles(low.only(Drawn.GUN)))
                .isLessThan(650);
    }

    @Test
    void scopeBringsBackTheDetailThatDistanceTook() {
        PlayerView player = rig.play(Weapon.Model.MARKSMAN);
        rig.spawn(1, Weapon.Model.RIFLE).position.z = -50;
        rig.frame(FxRig.DT);
        int plain = rig.triangles(rig.drawn(Drawn.SOLDIER).get(1));
        player.aim = 1;
        rig.frame(FxRig.DT);

        assertThat(rig.triangles(rig.drawn(Drawn.SOLDIER).get(1))).isGreaterThan(2 * plain);
    }

    /** Lightness is what is left to every kind of colour vision. */
    @Test
    void teamsDifferInLightnessAtFiftyMetres() {
        FxRig low = FxRig.of(Preset.LOW);
        low.spawn(0, Weapon.Model.RIFLE).position.z = -50;
        low.spawn(1, Weapon.Model.RIFLE).position.z = -50;
        low.frame(FxRig.DT);
        List<Float> lightness = low.drawn(Drawn.SOLDIER).stream()
                .map(draw -> luminance(low.meshes.get(draw.mesh)))
                .toList();

        assertThat(lightness.get(0) / lightness.get(1)).isGreaterThan(3);
    }

    @Test
    void ownTeamWearsTheFriendlyUniformAlsoInAKillCam() {
        rig.spawn(0, Weapon.Model.RIFLE);
        rig.spawn(1, Weapon.Model.RIFLE);
        rig.frame(FxRig.DT);
        int friendly = rig.drawn(Drawn.SOLDIER).get(0).mesh;
        rig.snapshot.local = 1;
        rig.frame(FxRig.DT);
        assertThat(rig.drawn(Drawn.SOLDIER).get(1).mesh).isEqualTo(friendly);

        rig.snapshot.local = Config.NOBODY;
        rig.snapshot.killCam = true;
        rig.frame(FxRig.DT);
        assertThat(rig.drawn(Drawn.SOLDIER).get(1).mesh).isEqualTo(friendly);
    }

    private Silhouettes compare(PlayerView player) {
        Draw body = rig.only(Drawn.SOLDIER);
        return new Silhouettes(
                rig.surface(body),
                rig.meshes.get(body.mesh).indices(),
                HitShapes.striding().pose(rig.posture(player)),
                player.position);
    }

    private float headOffset(PlayerView player) {
        return FxRig.joint(rig.only(Drawn.SOLDIER), Bone.HEAD).distance(player.eye);
    }

    private Vector3f neck() {
        return FxRig.joint(rig.only(Drawn.SOLDIER), Bone.CHEST);
    }

    /** The point of the sole that a boot rolls over. */
    private Vector3f toe(Bone foot) {
        return FxRig.carried(rig.only(Drawn.SOLDIER), foot.ordinal(), foot.x, foot.y - Bone.ANKLE_HEIGHT, -185);
    }

    private static float luminance(Mesh mesh) {
        float[] vertices = mesh.vertices();
        float light = 0;
        float area = 0;
        for (int i = 0; i < mesh.indices().length; i += 3) {
            Vector3f[] corners = new Vector3f[3];
            for (int corner = 0; corner < 3; corner++) {
                int at = mesh.indices()[i + corner] * Mesh.STRIDE;
                corners[corner] = new Vector3f(vertices[at], vertices[at + 1], vertices[at + 2]);
            }
            float size =
                    corners[1].sub(corners[0]).cross(corners[2].sub(corners[0])).length();
            int colour = mesh.indices()[i] * Mesh.STRIDE + Mesh.COLOUR;
            light += size
                    * (0.2126f * vertices[colour] + 0.7152f * vertices[colour + 1] + 0.0722f * vertices[colour + 2]);
            area += size;
        }
        return light / area;
    }
}
