package sirocco.render.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class FractalTest {
    private static final int SIZE = 256;

    private final TilingField noise = Fractal.field(SIZE, 7, 8, 8, 3, 0.5);

    @Test
    void hasAMeanOfZeroAndADeviationOfOne() {
        assertThat(noise.mean()).isCloseTo(0, within(0.02f));
        assertThat(noise.times(noise).mean()).isCloseTo(1, within(0.02f));
    }

    @Test
    void isAsSmoothAcrossItsEdgesAsInside() {
        for (int i = 0; i < SIZE; i++) {
            assertThat(noise.values[noise.index(-1, i)]).isCloseTo(noise.values[noise.index(0, i)], within(0.3f));
            assertThat(noise.values[noise.index(i, -1)]).isCloseTo(noise.values[noise.index(i, 0)], within(0.3f));
        }
    }

    @Test
    void showsTheSameShapesAtEverySize() {
        TilingField larger = Fractal.field(2 * SIZE, 7, 8, 8, 3, 0.5);

        TilingField difference =
                TilingField.of(SIZE, (u, v, texel) -> Math.abs(larger.sample(u, v) - noise.values[texel]));

        assertThat(difference.mean()).isLessThan(0.02f);
    }

    @Test
    void blurringSpreadsASpotEvenlyRoundACorner() {
        TilingField spot = new TilingField(SIZE);
        spot.values[0] = 25;

        TilingField blurred = spot.blurred(2);

        assertThat(blurred.values[spot.index(-2, -2)]).isCloseTo(1, within(1e-5f));
        assertThat(blurred.values[spot.index(2, -2)]).isCloseTo(1, within(1e-5f));
        assertThat(blurred.values[spot.index(3, 0)]).isCloseTo(0, within(1e-5f));
    }
}
