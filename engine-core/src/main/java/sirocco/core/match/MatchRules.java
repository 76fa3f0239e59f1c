package sirocco.core.match;

import sirocco.core.config.Config;

/**
 * What the host chose for a match. A limit of zero is no limit.
 *
 * @param minuteOfDay the time of day that the match is lit for, from midnight
 */
public record MatchRules(Mode mode, int scoreLimit, int timeLimitTicks, boolean friendlyFire, int minuteOfDay) {
    /** Late afternoon. */
    public static final int DEFAULT_MINUTE = 16 * 60 + 30;

    private static final int USUAL_TICKS = 10 * 60 * Config.TICK_RATE;

    /** The limits that a host starts from. */
    public static MatchRules usual(Mode mode) {
        int score = switch (mode) {
            case TDM -> 75;
            case FFA -> 30;
            case DOM -> 200;
        };
        return new MatchRules(mode, score, USUAL_TICKS, false, DEFAULT_MINUTE);
    }

    public static MatchRules unlimited(Mode mode) {
        return new MatchRules(mode, 0, 0, false, DEFAULT_MINUTE);
    }
}
