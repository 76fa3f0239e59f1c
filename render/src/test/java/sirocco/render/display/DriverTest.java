package sirocco.render.display;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("display")
class DriverTest {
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
