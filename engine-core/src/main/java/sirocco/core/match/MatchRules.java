package sirocco.core.match;

import java.util.Optional;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.level.WeatherKind;

/**
 * What the host chose for a match. A limit of zero is no limit.
 *
 * @param minuteOfDay the time of day that the match is lit for, from midnight
 * @param weather empty for the map's own
 */
public record MatchRules(
        Mode mode,
        int scoreLimit,
        int timeLimitTicks,
        boolean friendlyFire,
        int minuteOfDay,
        Optional<WeatherKind> weather) {
    /** Late afternoon. */
    public static final int DEFAULT_MINUTE = 16 * 60 + 30;

    /** In the map's own weather. */
    public MatchRules(Mode mode, int scoreLimit, int timeLimitTicks, boolean friendlyFire, int minuteOfDay) {
        this(mode, scoreLimit, timeLimitTicks, friendlyFire, minuteOfDay, Optional.empty());
    }

    public MatchRules withWeather(Optional<WeatherKind> other) {
        return new MatchRules(mode, scoreLimit, timeLimitTicks, friendlyFire, minuteOfDay, other);
    }

    /** The limits that a host starts from. */
    public static MatchRules usual(ModeType mode) {
        return new MatchRules(
                Mode.of(mode), mode.scoreLimit(), mode.timeLimit() * 60 * Config.TICK_RATE, false, DEFAULT_MINUTE);
    }

    public static MatchRules unlimited(Mode mode) {
        return new MatchRules(mode, 0, 0, false, DEFAULT_MINUTE);
    }
}
