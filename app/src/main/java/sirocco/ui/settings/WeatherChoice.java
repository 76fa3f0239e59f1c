package sirocco.ui.settings;

import java.util.Optional;
import sirocco.core.level.WeatherKind;

/** The weather that a player asks of a match. */
public enum WeatherChoice {
    USUAL,
    CLEAR,
    OVERCAST,
    RAIN,
    DUST;

    public static WeatherChoice of(Optional<WeatherKind> kind) {
        return kind.map(known -> valueOf(known.name())).orElse(USUAL);
    }

    /** Empty for the map's own. */
    public Optional<WeatherKind> kind() {
        return this == USUAL ? Optional.empty() : Optional.of(WeatherKind.valueOf(name()));
    }
}
