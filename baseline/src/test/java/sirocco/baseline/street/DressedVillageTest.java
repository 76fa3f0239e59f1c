package sirocco.baseline.street;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.core.config.Preset;
import sirocco.render.street.check.DressingCheck;
import sirocco.world.Maps;

/** Holds the village's pieces to their solids. */
class DressedVillageTest {
    @Test
    void aPlanWithEachPropHasNoFlaw() {
        assertSound("src/test/resources/street/village.json", Preset.LOW, 600);
    }

    @Test
    void aSmallGeneratedVillageHasNoFlaw() {
        assertSound("village:1:small", Preset.LOW, 1000);
    }

    @Tag("soak")
    @Test
    void theFineGradeOfEachPropHasNoFlaw() {
        assertSound("src/test/resources/street/village.json", Preset.MEDIUM, 600);
    }

    @Tag("soak")
    @ParameterizedTest
    @MethodSource("villages")
    void noGeneratedVillageHasAFlaw(String code) {
        assertSound(code, Preset.LOW, 1000);
    }

    static Stream<String> villages() {
        return IntStream.rangeClosed(1, 8)
                .boxed()
                .flatMap(seed -> Stream.of("small", "medium", "large").map(size -> "village:" + seed + ":" + size));
    }

    private static void assertSound(String map, Preset preset, int leastEyes) {
        DressingCheck check = DressingCheck.of(Maps.load(map).level(), preset);

        assertThat(check.eyes()).isGreaterThan(leastEyes);
        assertThat(check.flaws()).isEmpty();
    }
}
