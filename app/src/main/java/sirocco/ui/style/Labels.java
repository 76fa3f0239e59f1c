package sirocco.ui.style;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import sirocco.core.config.Config;
import sirocco.core.content.Weapon;
import sirocco.core.state.MatchState;
import sirocco.core.state.Score;

/** What the game calls things, and figures written without allocating. */
public final class Labels {
    private static final List<String> OBJECTIVE_LETTERS = IntStream.range(0, MatchState.MAX_OBJECTIVES)
            .mapToObj(index -> Character.toString('A' + index))
            .toList();

    private Labels() {}

    public static String team(int team) {
        return team == 0 ? "Falcons" : "Jackals";
    }

    public static String objective(int index) {
        return OBJECTIVE_LETTERS.get(index);
    }

    /** What stands over a figure that players are ranked by. */
    public static String heading(Score measure) {
        return measure == Score.LADDER ? "Guns" : phrase(measure);
    }

    /** A constant as a phrase: {@code MOTION_BLUR} is "Motion blur". */
    public static String phrase(Enum<?> constant) {
        return constant.name().charAt(0)
                + constant.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Empties a builder for its next use. */
    public static StringBuilder fresh(StringBuilder text) {
        text.setLength(0);
        return text;
    }

    /** Adds minutes and seconds, or hours and minutes: 125 is {@code 2:05}. */
    public static StringBuilder clock(StringBuilder text, int count) {
        return text.append(count / 60).append(count % 60 < 10 ? ":0" : ":").append(count % 60);
    }

    /** Adds minutes, seconds and tenths: 65,400 is {@code 1:05.4}. */
    public static StringBuilder stopwatch(StringBuilder text, int milliseconds) {
        return clock(text, milliseconds / 1000).append('.').append(milliseconds / 100 % 10);
    }

    /** Adds a number that is not negative, with one decimal. */
    public static StringBuilder tenths(StringBuilder text, float value) {
        int tenths = Math.round(value * 10);
        return text.append(tenths / 10).append('.').append(tenths % 10);
    }

    /** Whole seconds, rounded up as a countdown shows them. */
    public static int seconds(int ticks) {
        return (Math.max(0, ticks) + Config.TICK_RATE - 1) / Config.TICK_RATE;
    }

    public static String fireMode(Weapon weapon, Weapon.FireMode mode) {
        return switch (mode) {
            case SINGLE -> weapon.handling().boltTicks() > 0 ? "Bolt" : "Semi";
            case BURST -> "Burst";
            case AUTO -> "Auto";
        };
    }

    /** Adds "1 wave" or "7 waves". */
    public static StringBuilder waves(StringBuilder text, int count) {
        return text.append(count).append(count == 1 ? " wave" : " waves");
    }
}
