package sirocco.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL41C;
import sirocco.core.config.Preset;
import sirocco.render.display.Display;
import sirocco.render.display.Driver;

@Tag("display")
class PresetBenchmarkTest {
    @Test
    void softwareDriverGetsTheLowPreset() {
        try (Display display = Display.offscreen(16, 9)) {
            assumeTrue(Driver.isSoftware());

            assertThat(PresetBenchmark.choose(display)).isEqualTo(Preset.LOW);
            assertThat(GL41C.glGetError()).isEqualTo(GL41C.GL_NO_ERROR);
        }
    }

    /** The speeds are made up. Slower pixels, slower triangles, more pixels and a faster monitor each lower it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.05 | 0.3 | 1280 |  720 |  60 | ULTRA
            0.05 | 0.3 | 1280 |  720 | 500 | ULTRA
            0.3  | 1   | 1280 |  720 |  60 | HIGH
            0.5  | 1   | 1280 |  720 |  60 | MEDIUM
            0.5  | 1   | 1280 |  720 | 144 | LOW
            0.5  | 1   | 3840 | 2160 |  60 | LOW
            0.05 | 20  | 1280 |  720 |  60 | MEDIUM
            90   | 200 | 1280 |  720 |  60 | LOW
            """)
    void takesTheHighestPresetThatHoldsTheRate(
            double pixel, double triangle, int width, int height, int rate, Preset preset) {
        assertThat(PresetBenchmark.best(new PresetBenchmark.Speed(pixel, triangle), width * height, rate))
                .isEqualTo(preset);
    }
}
