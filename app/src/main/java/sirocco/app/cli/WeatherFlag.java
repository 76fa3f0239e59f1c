package sirocco.app.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sirocco.core.level.WeatherKind;

/** {@code --weather}. */
public final class WeatherFlag {
    @Option(names = "--weather", paramLabel = "W", description = "clear, overcast, rain or dust. Default: the map's.")
    private @Nullable WeatherKind weather;

    /** Empty for the map's own. */
    public Optional<WeatherKind> chosen() {
        return Optional.ofNullable(weather);
    }
}
