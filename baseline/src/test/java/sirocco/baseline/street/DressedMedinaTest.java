package sirocco.baseline.street;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.core.config.Preset;
import sirocco.render.street.check.DressingCheck;
import sirocco.world.Maps;

/** Holds the medina's pieces to their solids in generated towns. */
class DressedMedinaTest {
    static Stream<String> towns() {
        return IntStream.rangeClosed(1, 4)
                .boxed()
                .flatMap(seed -> Stream.of("small", "medium", "large").map(size -> "medina:" + seed + ":" + size));
    }

    @Tag("soak")
    @ParameterizedTest
    @MethodSource("towns")
    void noTownOfAnySizeHasAFlaw(String map) {
        DressingCheck check = DressingCheck.of(Maps.load(map).level(), Preset.LOW);

        assertThat(check.eyes()).isGreaterThan(1000);
        assertThat(check.flaws()).isEmpty();
    }
}
