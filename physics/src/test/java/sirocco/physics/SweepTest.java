package sirocco.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.physics.Brushes.*;

import org.junit.jupiter.api.Test;
import sirocco.core.body.BodyCapsule;
import sirocco.core.bus.EventBus;
import sirocco.core.level.Level;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Sweep;
import sirocco.core.random.Xoshiro;
import sirocco.core.vocabulary.Topics;

class SweepTest {
    @Test
    void stopsASkinShortOfAThinWallAtAnySpeed() {
        Sweep sweep = capsule(at(0, 1, 4000), at(0, 0, -8000));
        physicsOf(level(FLOOR, box(-100, 0, -1, 100, 200, 0))).ask(Topics.PHYSICS_SWEEP, sweep);

        assertThat(metres(sweep.end.z)).isBetween(0.3215, 0.3235);
        assertThat(sweep.normal.z).isEqualTo(Fixed.ONE);
    }

    @Test
    void meetsACornerAsACircleWould() {
        EventBus bus = physicsOf(level(box(-300, 0, -300, 0, 300, 0)));
        for (int degrees = 90; degrees <= 180; degrees += 3) {
            Vec from = new Vec().look(Angle.degrees(degrees), 0).scale(Fixed.of(2));
            Sweep sweep = capsule(from, new Vec().subtract(from));
            bus.ask(Topics.PHYSICS_SWEEP, sweep);

            assertThat(metres(sweep.end.length())).isBetween(0.32, 0.33);
        }
    }

    @Test
    void whatWasAskedBeforeNeverChangesAnAnswer() {
        Xoshiro random = new Xoshiro(2);
        Level level = level(rubble(random, 150));
        EventBus wandering = physicsOf(level);
        EventBus jumping = physicsOf(level);
        Vec from = at(0, 1, 0);
        for (int i = 0; i < 3000; i++) {
            Vec motion = at(random.nextInt(-60, 60), random.nextInt(-60, 50), random.nextInt(-60, 60));
            jumping.ask(Topics.PHYSICS_SWEEP, capsule(at(4000, 0, 4000), motion));
            Sweep afresh = jumping.ask(Topics.PHYSICS_SWEEP, capsule(from, motion));
            Sweep cached = wandering.ask(Topics.PHYSICS_SWEEP, capsule(from, motion));

            assertThat(cached.fraction).isEqualTo(afresh.fraction);
            assertThat(cached.normal.distanceSquared(afresh.normal)).isZero();
            from = cached.end;
        }
    }

    @Test
    void aCapsuleInsideAWallMayLeaveButNotGoDeeper() {
        EventBus bus = physicsOf(level(box(-500, -500, -500, 500, 500, 0)));
        Sweep out = bus.ask(Topics.PHYSICS_SWEEP, capsule(at(0, 0, 10), at(0, 0, 50)));
        Sweep in = bus.ask(Topics.PHYSICS_SWEEP, capsule(at(0, 0, 10), at(0, 0, -50)));

        assertThat(out.startedInside).isTrue();
        assertThat(out.hit()).isFalse();
        assertThat(in.fraction).isZero();
    }

    private static Sweep capsule(Vec from, Vec motion) {
        Sweep sweep = new Sweep();
        sweep.from.set(from);
        sweep.motion.set(motion);
        sweep.radius = BodyCapsule.RADIUS;
        sweep.height = BodyCapsule.STANDING_HEIGHT;
        return sweep;
    }
}
