package sirocco.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.physics.Brushes.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.bus.EventBus;
import sirocco.core.level.Brush;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.random.Xoshiro;
import sirocco.core.vocabulary.Topics;

class RayTest {
    @Test
    void theTreeFindsWhatTestingEveryBrushInDoublesFinds() {
        Xoshiro random = new Xoshiro(1);
        List<Brush> brushes = rubble(random, 300);
        List<double[][]> faces = brushes.stream().map(Brushes::faces).toList();
        EventBus bus = physicsOf(level(brushes));
        Ray ray = new Ray();
        int hits = 0;
        for (int i = 0; i < 5000; i++) {
            ray.origin.set(at(random.nextInt(-4000, 4000), random.nextInt(1, 400), random.nextInt(-4000, 4000)));
            ray.between(
                    ray.origin, at(random.nextInt(-1500, 1500), random.nextInt(0, 400), random.nextInt(-1500, 1500)));
            double exact =
                    faces.stream().mapToDouble(brush -> entry(brush, ray)).min().orElseThrow();
            ray.anyHit = true;
            boolean blocked = bus.ask(Topics.PHYSICS_RAY, ray).hit;
            for (int hint : new int[] {ray.hint, random.nextInt(0, 500), (int) random.nextU32()}) {
                ray.hint = hint;
                assertThat(bus.ask(Topics.PHYSICS_RAY, ray).hit)
                        .as("with the hint %d", hint)
                        .isEqualTo(blocked);
            }
            ray.anyHit = false;

            assertThat(metres(bus.ask(Topics.PHYSICS_RAY, ray).distance)).isCloseTo(exact, within(0.001));
            assertThat(ray.hit).isEqualTo(blocked);
            hits += ray.hit ? 1 : 0;
        }
        assertThat(hits).isBetween(2000, 4800);
    }

    @Test
    void reportsWhereItEntersAndLeavesAWall() {
        Ray ray = new Ray().between(at(0, 100, 4900), at(0, 100, -4900));
        physicsOf(level(box(-100, 0, -4830, 100, 200, -4800))).ask(Topics.PHYSICS_RAY, ray);

        assertThat(metres(ray.distance)).isCloseTo(97, within(0.0001));
        assertThat(metres(ray.exitDistance)).isCloseTo(97.3, within(0.0001));
        assertThat(ray.normal.z).isEqualTo(Fixed.ONE);
        assertThat(ray.exitNormal.z).isEqualTo(-Fixed.ONE);
        assertThat(ray.surface).isEqualTo(Surface.STONE);
    }

    @Test
    void startingInsideHitsAtOnce() {
        Ray ray = new Ray().between(at(0, -50, 0), at(0, 500, 0));

        assertThat(physicsOf(level(FLOOR)).ask(Topics.PHYSICS_RAY, ray).hit).isTrue();
        assertThat(ray.distance).isZero();
    }

    @Test
    void doesNotSlipBetweenTwoBrushesThatTouch() {
        Ray ray = new Ray().between(at(0, 100, 500), at(0, 100, -500));
        EventBus bus = physicsOf(level(box(-100, 0, -10, 0, 200, 10), box(0, 0, -10, 100, 200, 10)));

        assertThat(bus.ask(Topics.PHYSICS_RAY, ray).hit).isTrue();
    }

    @Test
    void passesThroughWhatDoesNotBlockItsKind() {
        Brush glass = new Brush(box(-100, 0, -1, 100, 200, 1).bounds(), List.of(), Surface.GLASS, Brush.BULLETS);
        EventBus bus = physicsOf(level(glass));
        Ray ray = new Ray().between(at(0, 100, 500), at(0, 100, -500));

        assertThat(bus.ask(Topics.PHYSICS_RAY, ray).hit).isTrue();
        ray.mask = Brush.SIGHT;
        assertThat(bus.ask(Topics.PHYSICS_RAY, ray).hit).isFalse();
    }

    @Test
    void aPresentationsPhysicsFollowsAMatchToAnotherLevel() {
        EventBus bus = physicsOf(level());
        Ray down = new Ray().between(at(0, 100, 0), at(0, -100, 0));
        assertThat(bus.ask(Topics.PHYSICS_RAY, down).hit).isFalse();

        bus.emit(Topics.MATCH_BEGIN, new MovementRig(level(FLOOR)).simulation.setup());

        assertThat(bus.ask(Topics.PHYSICS_RAY, down).hit).isTrue();
    }

    private static double entry(double[][] faces, Ray ray) {
        double in = 0;
        double out = metres(ray.range);
        for (double[] face : faces) {
            double depth = face[3] - dot(face, ray.origin);
            double slope = dot(face, ray.direction);
            if (slope < 0) {
                in = Math.max(in, depth / slope);
            } else if (slope > 0 || depth < 0) {
                out = Math.min(out, slope > 0 ? depth / slope : -1);
            }
        }
        return in < out ? in : metres(ray.range);
    }

    private static double dot(double[] face, Vec vector) {
        return face[0] * metres(vector.x) + face[1] * metres(vector.y) + face[2] * metres(vector.z);
    }
}
