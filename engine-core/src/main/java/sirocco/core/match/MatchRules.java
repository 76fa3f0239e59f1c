package sirocco.core.match;

import sirocco.core.config.Config;
import sirocco.core.content.ModeType;

/**
 * What the host chose for a match. A limit of zero is no limit.
 *
 * @param minuteOfDay the time of day that the match is lit for, from midnight
 */
public record MatchRules(Mode mode, int scoreLimit, int timeLimitTicks, boolean friendlyFire, int minuteOfDay) {
    /** Late afternoon. */
    public static final int DEFAULT_MINUTE = 16 * 60 + 30;

    /** The limits that a host starts from. */
    public static MatchRules usual(ModeType mode) {
        return new MatchRules(
                Mode.of(mode), mode.scoreLimit(), mode.timeLimit() * 60 * Config.TICK_RATE, false, DEFAULT_MINUTE);
    }

    public static MatchRules unlimited(Mode mode) {
        return new MatchRules(mode, 0, 0, false, DEFAULT_MINUTE);
    }
}
