package sirocco.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopeProjectionTest {
    /** The view is 0.1 high in the window and 0.5 beside it, as tangents, and the window's radius is 0.7. */
    @ParameterizedTest
    @CsvSource({"true, 0.05, 0.5", "true, 0.2, 0.7", "true, 0.6, 1.2", "false, 0.6, 6"})
    void onlyWhatIsInTheWindowIsMagnified(boolean scoped, float slope, float expected) {
        Camera camera = new Camera();
        camera.fieldOfView = 2 * (float) Math.atan(0.1);
        camera.surroundFieldOfView = scoped ? 2 * (float) Math.atan(0.5) : 0;
        camera.optic.halfSize.set(0.7f);
        assertThat(camera.fromMiddle(slope)).isCloseTo(expected, within(1e-4f));
    }
}
