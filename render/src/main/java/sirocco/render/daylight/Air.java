package sirocco.render.daylight;

import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.MatchSetup;
import sirocco.core.view.Units;

/**
 * What the light of a match comes through.
 *
 * @param visibility the metres at which blowing dust hides everything, and 0 in any other weather
 */
public record Air(Theme theme, WeatherKind weather, float visibility) {
    public static final Air CLEAR_DESERT = new Air(Theme.MEDINA, WeatherKind.CLEAR, 0);

    public static Air of(MatchSetup setup) {
        return new Air(
                setup.level().theme(),
                setup.weather(),
                Units.real(setup.visibility().orElse(0)));
    }

    /** Whether cloud hides the sun. */
    public boolean hasClosedSky() {
        return weather == WeatherKind.OVERCAST || weather == WeatherKind.RAIN;
    }
}
