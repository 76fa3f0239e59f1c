package sirocco.app.command;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sirocco.app.cli.FlagConverters;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;

/** The flags that change a match's rules and data. */
final class RuleFlags {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "JSON files that add to or replace the built-in weapons, skills and buffs.")
    @Nullable
    Path data;

    @Option(
            names = "--score-limit",
            paramLabel = "N",
            converter = FlagConverters.Natural.class,
            description = "0 is no limit. Default: by the mode.")
    private @Nullable Integer scoreLimit;

    @Option(
            names = "--time-limit",
            paramLabel = "MINUTES",
            converter = FlagConverters.Minutes.class,
            description = "0 is no limit. Default: 10.")
    private @Nullable Integer timeLimitTicks;

    @Option(names = "--friendly-fire", description = "Team-mates can hurt each other.")
    private boolean friendlyFire;

    @Option(
            names = "--time",
            paramLabel = "HH:MM",
            converter = FlagConverters.TimeOfDay.class,
            description = "The time of day. Default: 16:30.")
    private int minuteOfDay = MatchRules.DEFAULT_MINUTE;

    MatchRules of(Mode mode) {
        MatchRules usual = MatchRules.usual(mode);
        return new MatchRules(
                mode,
                Objects.requireNonNullElse(scoreLimit, usual.scoreLimit()),
                Objects.requireNonNullElse(timeLimitTicks, usual.timeLimitTicks()),
                friendlyFire,
                minuteOfDay);
    }
}
