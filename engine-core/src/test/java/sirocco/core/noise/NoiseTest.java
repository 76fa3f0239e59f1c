package sirocco.core.noise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import sirocco.core.random.Xoshiro;

class NoiseTest {
    @Test
    void isBoundedSmoothAndVaried() {
        Xoshiro random = new Xoshiro(1);
        float largest = 0;
        for (int i = 0; i < 5000; i++) {
            float x = random.range(-50, 50);
            float y = random.range(-50, 50);
            float z = random.range(-50, 50);
            float value = Noise.at(x, y, z, 3);
            assertThat(Noise.at(x + 0.01f, y + 0.01f, z + 0.01f, 3)).isCloseTo(value, within(0.06f));
            assertThat(Noise.at(x, 3)).isBetween(-1f, 1f).isCloseTo(Noise.at(x + 0.01f, 3), within(0.06f));
            assertThat(Noise.fractal(x, y, z, 4, 3)).isBetween(-1f, 1f);
            largest = Math.max(largest, Math.abs(value));
        }
        assertThat(largest).isBetween(0.6f, 1f);
    }
}
