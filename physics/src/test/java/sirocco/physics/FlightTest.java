package sirocco.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.physics.Brushes.*;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.bus.EventBus;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Flight;
import sirocco.core.random.Xoshiro;
import sirocco.core.vocabulary.Topics;

class FlightTest {
    @Test
    void bouncesLowerEachTimeAndComesToRestOnTheFloor() {
        EventBus bus = physicsOf(level(FLOOR));
        Flight ball = ball(at(0, 200, 0), at(600, 0, 0));
        List<Integer> bounces = new ArrayList<>();
        for (int tick = 0; tick < 400; tick++) {
            if (bus.ask(Topics.PHYSICS_FLIGHT, ball).bounceSpeed > 0) {
                bounces.add(ball.bounceSpeed);
            }
        }

        assertThat(metres(bounces.get(0))).isCloseTo(Math.sqrt(2 * 20 * 1.96), within(0.2));
        assertThat(bounces).hasSizeBetween(2, 5).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(ball.velocity.length()).isZero();
        assertThat(metres(ball.position.y)).isCloseTo(0.042, within(0.002));
    }

    @Test
    void neverLeavesABoxWithWallsOfOneCentimetre() {
        EventBus bus = physicsOf(level(
                box(-201, -1, -201, 201, 0, 201),
                box(-201, 200, -201, 201, 201, 201),
                box(-201, 0, -201, -200, 200, 201),
                box(200, 0, -201, 201, 200, 201),
                box(-201, 0, -201, 201, 200, -200),
                box(-201, 0, 200, 201, 200, 201)));
        Xoshiro random = new Xoshiro(3);
        for (int i = 0; i < 200; i++) {
            Vec velocity = new Vec().look(random.nextInt(0, Angle.TURN), random.nextInt(-16_000, 16_000));
            Flight ball = ball(at(0, 100, 0), velocity.scale(Fixed.of(random.nextInt(5, 300))));
            ball.restitution = Fixed.ratio(9, 10);
            for (int tick = 0; tick < 240; tick++) {
                bus.ask(Topics.PHYSICS_FLIGHT, ball);
            }
            assertThat(box(-196, 4, -196, 196, 196, 196).bounds())
                    .matches(inside -> inside.contains(ball.position.x, ball.position.y, ball.position.z));
        }
    }

    @Test
    void passesThroughItsThrowerAndBouncesOffAnyoneElse() {
        MovementRig stage = new MovementRig(level(FLOOR));
        stage.spawn(0, 0, 0, 0);
        stage.spawn(1, 0, 0, -200);
        Flight ball = ball(at(0, 130, 100), at(0, 0, -2000));
        do {
            stage.bus.ask(Topics.PHYSICS_FLIGHT, ball);
        } while (ball.bounceSpeed == 0);

        assertThat(ball.surface).isEqualTo(Surface.FLESH);
        assertThat(metres(ball.position.z)).isBetween(-1.65, -1.55);
    }

    private static Flight ball(Vec position, Vec velocity) {
        Flight ball = new Flight();
        ball.position.set(position);
        ball.velocity.set(velocity);
        ball.radius = Fixed.centimetres(4);
        ball.restitution = Fixed.ratio(35, 100);
        ball.grip = Fixed.ratio(65, 100);
        return ball;
    }
}
