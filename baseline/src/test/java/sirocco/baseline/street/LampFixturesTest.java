package sirocco.baseline.street;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.config.Preset;
import sirocco.core.level.Level;
import sirocco.render.probe.BreakableLamps;
import sirocco.render.street.StreetDressing;
import sirocco.world.Maps;

/** The compiler places a lamp's glass and the dressing its light, and the renderer matches them by place alone. */
class LampFixturesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "docs/examples/maps/yard.json",
                "baseline/src/test/resources/street/harbour.json",
                "baseline/src/test/resources/street/village.json"
            })
    void everyLampThatCanBeShotHasALightToPutOut(String plan) {
        Level level = Maps.load("../" + plan).level();
        BreakableLamps lamps = new BreakableLamps(level);

        assertThat(lamps.fixturesOf(StreetDressing.build(level, Preset.LOW).lamps()))
                .contains(lamps.glasses().stream()
                        .mapToInt(BreakableLamps.Glass::fixture)
                        .toArray());
        assertThat(lamps.glasses()).isNotEmpty();
    }
}
