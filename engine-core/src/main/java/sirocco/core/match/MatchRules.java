package sirocco.core.match;

import java.util.List;
import java.util.Optional;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.ModeType;
import sirocco.core.level.WeatherKind;

/**
 * What the host chose for a match. A limit of zero is no limit.
 *
 * @param minuteOfDay the time of day that the match is lit for, from midnight
 * @param weather empty for the map's own
 * @param difficulties that of each side's bots, or none in a replay that does not record them. Logic never reads them
 * @param aimAssist whether players with a gamepad may have their aim helped. Only their own computers read it
 */
public record MatchRules(
        Mode mode,
        int scoreLimit,
        int timeLimitTicks,
        boolean friendlyFire,
        int minuteOfDay,
        Optional<WeatherKind> weather,
        List<Difficulty> difficulties,
        boolean aimAssist) {
    /** Late afternoon. */
    public static final int DEFAULT_MINUTE = 16 * 60 + 30;

    /** With aim assist allowed. */
    public MatchRules(
            Mode mode,
            int scoreLimit,
            int timeLimitTicks,
            boolean friendlyFire,
            int minuteOfDay,
            Optional<WeatherKind> weather,
            List<Difficulty> difficulties) {
        this(mode, scoreLimit, timeLimitTicks, friendlyFire, minuteOfDay, weather, difficulties, true);
    }

    /** With normal bots, in the map's own weather. */
    public MatchRules(Mode mode, int scoreLimit, int timeLimitTicks, boolean friendlyFire, int minuteOfDay) {
        this(
                mode,
                scoreLimit,
                timeLimitTicks,
                friendlyFire,
                minuteOfDay,
                Optional.empty(),
                List.of(Difficulty.NORMAL, Difficulty.NORMAL));
    }

    public MatchRules withWeather(Optional<WeatherKind> other) {
        return new MatchRules(
                mode, scoreLimit, timeLimitTicks, friendlyFire, minuteOfDay, other, difficulties, aimAssist);
    }

    public MatchRules withMode(Mode other, int score, int ticks) {
        return new MatchRules(other, score, ticks, friendlyFire, minuteOfDay, weather, difficulties, aimAssist);
    }

    /** In another mode, with that mode's limits, but for a time limit or a lack of a score limit that was chosen. */
    public MatchRules switchedTo(Mode other, Content content) {
        MatchRules was = usual(mode.in(content));
        MatchRules next = usual(other.in(content));
        boolean keepsScore = other.equals(mode) || (scoreLimit == 0 && was.scoreLimit != 0);
        return withMode(
                other,
                keepsScore ? scoreLimit : next.scoreLimit,
                timeLimitTicks == was.timeLimitTicks ? next.timeLimitTicks : timeLimitTicks);
    }

    public MatchRules withDifficulties(List<Difficulty> others) {
        return new MatchRules(mode, scoreLimit, timeLimitTicks, friendlyFire, minuteOfDay, weather, others, aimAssist);
    }

    /** The same for both sides. */
    public MatchRules withDifficulty(Difficulty both) {
        return withDifficulties(List.of(both, both));
    }

    /** That of a team's bots. Without teams, the even slots are the first side and the odd ones the second. */
    public Difficulty difficultyOf(int team) {
        return difficulties.isEmpty() ? Difficulty.NORMAL : difficulties.get(team % difficulties.size());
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
