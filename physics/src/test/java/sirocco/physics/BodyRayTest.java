package sirocco.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.physics.Brushes.*;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.math.Fixed;
import sirocco.core.query.BodyRay;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;

class BodyRayTest {
    private final MovementRig stage = new MovementRig(level(FLOOR));
    private final PlayerRow target = stage.spawn(0, 0, 0, 0);

    @ParameterizedTest
    @CsvSource({"0, 166, HEAD", "0, 110, BODY", "17, 40, LIMB"})
    void namesThePartThatItHits(int x, int y, BodyRay.Part part) {
        BodyRay ray = shoot(x, y, 0);

        assertThat(ray.victim).isZero();
        assertThat(ray.part).isEqualTo(part);
    }

    @Test
    void passesBetweenTheLegsAndOverACrouchedHead() {
        assertThat(shoot(0, 30, 0).victim).isEqualTo(Config.NOBODY);
        stage.hold(0, Input.STILL, Input.CROUCH, 40);

        assertThat(shoot(0, 130, 0).victim).isEqualTo(Config.NOBODY);
        assertThat(shoot(0, 100, 0).part).isEqualTo(BodyRay.Part.HEAD);
    }

    @Test
    void aLeaningHeadIsHitWhereItSeesFrom() {
        stage.hold(0, Input.STILL, Input.LEAN_RIGHT, 40);

        assertThat(metres(target.body.get(Body.EYE_X))).isCloseTo(0.37, within(0.02));
        assertThat(shoot(37, 160, 0).part).isEqualTo(BodyRay.Part.HEAD);
        assertThat(shoot(0, 166, 0).victim).isEqualTo(Config.NOBODY);
    }

    @Test
    void aLateShooterHitsWhereTheTargetWasAndNotWhereItIs() {
        stage.hold(90, Input.FORWARD, Input.SPRINT, 100);
        int then = (int) Math.round(100 * metres(target.body.get(Body.X)));
        stage.run(30);
        int now = (int) Math.round(100 * metres(target.body.get(Body.X)));

        assertThat(shoot(then, 166, 30).victim).isZero();
        assertThat(shoot(now, 166, 30).victim).isEqualTo(Config.NOBODY);
        assertThat(shoot(now, 166, 0).victim).isZero();
    }

    @Test
    void looksNoFartherBackThanTheLimit() {
        stage.hold(90, Input.FORWARD, Input.SPRINT, 100);
        int atLimit = (int) Math.round(100 * metres(target.body.get(Body.X)));
        stage.run(Config.MAX_VIEW_LAG);

        assertThat(shoot(atLimit, 166, 1000).victim).isZero();
    }

    @Test
    void aNewLifeIsNotHitWhereTheLastOneStood() {
        stage.run(40);
        stage.spawn(0, 2000, 0, 0);
        stage.run(5);

        assertThat(shoot(0, 110, 20).victim).isEqualTo(Config.NOBODY);
    }

    @Test
    void theNearestIsHitAndATieGoesToTheLowerSlot() {
        stage.spawn(7, 0, 0, 500);
        stage.spawn(3, 0, 0, 500);
        BodyRay ray = shoot(0, 110, 0);
        assertThat(ray.victim).isEqualTo(3);

        ray.ignored = 1 << 3;
        assertThat(stage.bus.ask(Topics.PHYSICS_BODIES, ray).victim).isEqualTo(7);
    }

    /** Shoots north from 40 m behind. */
    private BodyRay shoot(int x, int y, int lag) {
        BodyRay ray = new BodyRay();
        ray.origin.set(at(x, y, 4000));
        ray.direction.look(0, 0);
        ray.range = Fixed.of(60);
        ray.lag = lag;
        return stage.bus.ask(Topics.PHYSICS_BODIES, ray);
    }
}
