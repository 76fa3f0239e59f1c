package sirocco.fx.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.random.Xoshiro;
import sirocco.core.view.Units;

class MotionTest {
    @Test
    void springSwingsAlikeAtAnyFrameRate() {
        Spring slow = new Spring(4, 0.5f);
        Spring fast = new Spring(4, 0.5f);
        slow.kick(1, 0, 0);
        fast.kick(1, 0, 0);
        slow.step(0.1f);
        IntStream.range(0, 24).forEach(frame -> fast.step(0.1f / 24));

        assertThat(slow.value.x).isGreaterThan(0.2f).isCloseTo(fast.value.x, within(1e-4f));
    }

    @Test
    void trackPassesThroughItsKeysAndNeverOvershoots() {
        Track track = new Track(
                Track.rest(0), Track.key(0.1, 900, 0, 0, 0, 0, 0), Track.key(0.9, 1000, 0, 0, 0, 0, 0), Track.rest(1));
        Transform frame = new Transform();

        assertThat(track.sample(0.1f, frame).position.x).isCloseTo(0.9f, within(1e-5f));
        for (int step = 0; step <= 100; step++) {
            assertThat(track.sample(step / 100f, frame).position.x).isBetween(0f, 1.0001f);
        }
    }

    @Test
    void limbKeepsItsLengthsAndBendsTheWayThatItIsAsked() {
        Vector3f end = new Vector3f(0, -0.6f, 0);
        Vector3f knee = new Limb(0.45f, 0.4f).bend(new Vector3f(), end, new Vector3f(0, 5, -1), new Vector3f());

        assertThat(knee.length()).isCloseTo(0.45f, within(1e-5f));
        assertThat(knee.distance(end)).isCloseTo(0.4f, within(1e-5f));
        assertThat(knee.z).isNegative();
    }

    @Test
    void frameFacesAnyDirectionWithItsTopUp() {
        Xoshiro random = new Xoshiro(1);
        for (int i = 0; i < 200; i++) {
            Vector3f forward = i == 0
                    ? new Vector3f(0, 0, 1)
                    : Units.look(random.range(-4, 4), random.range(-1.4f, 1.4f), new Vector3f());
            Transform frame = new Transform().face(forward, new Vector3f(0, 1, 0));

            assertThat(frame.direction(0, 0, -1, new Vector3f()).distance(forward))
                    .isLessThan(2e-3f);
            assertThat(frame.direction(1, 0, 0, new Vector3f()).y).isCloseTo(0, within(2e-3f));
            assertThat(frame.direction(0, 1, 0, new Vector3f()).y).isPositive();
        }
    }
}
