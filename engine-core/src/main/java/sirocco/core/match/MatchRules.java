package sirocco.core.match;

/**
 * What the host chose for a match. A limit of zero is no limit.
 *
 * @param minuteOfDay the time of day that the match is lit for, from midnight
 */
public record MatchRules(Mode mode, int scoreLimit, int timeLimitTicks, boolean friendlyFire, int minuteOfDay) {
    /** Late afternoon. */
    public static final int DEFAULT_MINUTE = 16 * 60 + 30;

    public static MatchRules unlimited(Mode mode) {
        return new MatchRules(mode, 0, 0, false, DEFAULT_MINUTE);
    }
}
