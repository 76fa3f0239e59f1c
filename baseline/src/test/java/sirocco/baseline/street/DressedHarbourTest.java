package sirocco.baseline.street;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.config.Preset;
import sirocco.render.street.check.DressingCheck;
import sirocco.world.Maps;

/** Holds the harbour's pieces to their solids: on a small plan that has each of them, and in generated towns. */
class DressedHarbourTest {
    static Stream<String> towns() {
        return IntStream.rangeClosed(1, 4)
                .boxed()
                .flatMap(seed -> Stream.of("small", "medium", "large").map(size -> "harbour:" + seed + ":" + size));
    }

    @ParameterizedTest
    @ValueSource(strings = {"src/test/resources/street/harbour.json", "harbour:5:small"})
    void itsDressingHasNoFlaw(String map) {
        assertFlawless(map, Preset.LOW);
    }

    @Tag("soak")
    @ParameterizedTest
    @MethodSource("towns")
    void noTownOfAnySizeHasAFlaw(String map) {
        assertFlawless(map, Preset.LOW);
    }

    @Tag("soak")
    @ParameterizedTest
    @ValueSource(strings = {"src/test/resources/street/harbour.json", "freighter", "drydock", "terminal"})
    void theFineGradeHasNoFlaw(String map) {
        assertFlawless(map, Preset.MEDIUM);
    }

    private static void assertFlawless(String map, Preset preset) {
        DressingCheck check = DressingCheck.of(Maps.load(map).level(), preset);

        assertThat(check.eyes()).isGreaterThan(1000);
        assertThat(check.flaws()).isEmpty();
    }
}
