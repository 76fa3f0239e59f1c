package sirocco.render.display;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.config.Preset;

class DriverTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            llvmpipe (LLVM 15.0.6, 256 bits)       | LOW
            Intel(R) UHD Graphics 620              | LOW
            Intel(R) Iris(R) Xe Graphics           | MEDIUM
            AMD Radeon(TM) Graphics                | MEDIUM
            Apple M1                               | MEDIUM
            A card that nobody has heard of        | MEDIUM
            NVIDIA GeForce GTX 1060 6GB/PCIe/SSE2  | HIGH
            AMD Radeon RX 6600                     | HIGH
            NVIDIA GeForce RTX 4080/PCIe/SSE2      | ULTRA
            """)
    void presetSuitsTheRenderer(String renderer, Preset preset) {
        assertThat(Driver.presetFor(renderer)).isEqualTo(preset);
    }

    @Test
    void fingerprintIsTheSameInEveryContext() {
        String first;
        try (Display display = Display.offscreen(4, 4)) {
            first = Driver.fingerprint();
            assertThat(first).startsWith(Driver.name()).matches(".*, [0-9a-f]{8}");
        }
        try (Display display = Display.offscreen(9, 9)) {
            assertThat(Driver.fingerprint()).isEqualTo(first);
        }
    }
}
