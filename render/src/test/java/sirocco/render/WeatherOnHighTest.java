package sirocco.render;

import org.junit.jupiter.api.Tag;
import sirocco.core.config.Preset;

/** The same on the high preset, whose shaders take a software driver long to compile for each weather. */
@Tag("soak")
class WeatherOnHighTest extends WeatherTest {
    @Override
    Preset preset() {
        return Preset.HIGH;
    }
}
