package sirocco.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.core.input.Input.*;
import static sirocco.physics.Brushes.*;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.body.HitShapes;
import sirocco.core.body.Joint;
import sirocco.core.body.Posture;
import sirocco.core.input.Input;
import sirocco.core.level.Brush;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.BodyRay;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;
import sirocco.physics.MovementRig;

/** The player starts at the origin and faces north, along -Z, so their legs lie along +Z. */
class ProneTest {
    private MovementRig stage;
    private PlayerRow player;

    @Test
    void aPronePlayerSeesFromLowDownAndCrawls() {
        lieAmong();
        stage.hold(0, FORWARD, 0, 60);

        assertThat(metres(player.body.get(Body.EYE_Y))).isCloseTo(0.45, within(0.01));
        assertThat(metres(player.body.get(Body.VELOCITY_Z))).isCloseTo(-0.97, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"16, 1.66", "4, 1.66", "8, 1.0"})
    void jumpSprintAndCrouchGetUpWithoutLeavingTheGround(int button, double eye) {
        lieAmong();
        for (int tick = 0; tick < 120; tick++) {
            stage.hold(0, STILL, button, 1);
            assertThat(player.body.is(Body.GROUNDED)).isTrue();
        }

        assertThat(metres(player.body.get(Body.EYE_Y))).isCloseTo(eye, within(0.01));
    }

    @Test
    void crawlsUnderWhatACroucherCannotAndGetsUpOnlyBeyondIt() {
        lieAmong(box(-300, 75, -300, 300, 200, -100));
        stage.hold(0, FORWARD, 0, 250);
        toggle(0);
        assertThat(metres(player.body.get(Body.Z))).isLessThan(-1.9);
        assertThat(metres(player.body.get(Body.EYE_Y))).isLessThan(0.6);

        stage.hold(0, FORWARD, 0, 300);
        assertThat(metres(player.body.get(Body.EYE_Y))).isGreaterThan(1.6);
    }

    @Test
    void withAWallBehindThePlayerWrigglesOutAndTheLegsNeverEnterIt() {
        startAmong(box(-500, 0, 40, 500, 300, 100));
        stage.tick.inputs[0] = Input.of(0, 0, STILL, 0, PRONE);
        for (int tick = 0; tick < 600; tick++) {
            stage.run(1);
            assertThat(metres(joint(Joint.RIGHT_ANKLE).z)).isLessThan(0.4);
            stage.tick.inputs[0] = Input.of(0, 0, tick < 300 ? STILL : moveToward(Angle.HALF), 0, NO_ACTION);
        }

        assertThat(player.body.get(Body.PRONE)).isGreaterThan(Fixed.ratio(95, 100));
    }

    @Test
    void turningTheLegsIntoAWallRaisesTheBodyInstead() {
        lieAmong(box(40, 0, -500, 100, 300, 500));
        for (int yaw = 0; yaw >= -90; yaw -= 3) {
            stage.hold(yaw, STILL, 0, 1);
            assertThat(metres(joint(Joint.RIGHT_ANKLE).x + joint(Joint.LEFT_ANKLE).x) / 2)
                    .isLessThan(0.4);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 180})
    void onASlopeTheLegsLieAlongIt(int yaw) {
        startAmong(cut(box(-500, 0, -2000, 500, 1000, -100), at(0, 0, -100), 180, 90 - 25));
        stage.hold(0, FORWARD, 0, 150);
        stage.hold(yaw, STILL, 0, 30);
        toggle(yaw);

        Vec ankle = joint(Joint.LEFT_ANKLE);
        double ground = (-1 - metres(ankle.z)) * Math.tan(Math.toRadians(25));
        assertThat(player.body.get(Body.PRONE)).isEqualTo(Fixed.ONE);
        assertThat(metres(ankle.y) - ground).isBetween(0.0, 0.3);
    }

    @ParameterizedTest
    @CsvSource({"0, 12, 120, true", "0, 100, 0, false", "30, 12, 120, true", "30, 100, 0, false"})
    void aShotFromTheSideHitsTheLegsAndMissesAbove(int lag, int height, int behind, boolean hits) {
        lieAmong();
        BodyRay shot = new BodyRay();
        shot.origin.set(at(-500, height, behind));
        shot.direction.set(Fixed.ONE, 0, 0);
        shot.range = Fixed.of(10);
        shot.lag = lag;

        assertThat(stage.bus.ask(Topics.PHYSICS_BODIES, shot).victim == player.slot)
                .isEqualTo(hits);
    }

    private Vec joint(Joint joint) {
        return HitShapes.locate(joint, new Posture().read(player), new Vec());
    }

    private void lieAmong(Brush... brushes) {
        startAmong(brushes);
        toggle(0);
    }

    private void startAmong(Brush... brushes) {
        stage = new MovementRig(
                level(Stream.concat(Stream.of(FLOOR), Stream.of(brushes)).toList()));
        player = stage.spawn(0, 0, 0, 0);
    }

    private void toggle(int yaw) {
        stage.tick.inputs[0] = Input.of(Angle.degrees(yaw), 0, STILL, 0, PRONE);
        stage.run(1);
        stage.hold(yaw, STILL, 0, 120);
    }
}
