package sirocco.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.data.DataFiles;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;

/** The flags that say what is played, in the game and in the tools. */
public final class MatchFlags {
    @Mixin
    private MapFlag map = new MapFlag();

    @Mixin
    private WeatherFlag weather = new WeatherFlag();

    @Option(
            names = "--seed",
            paramLabel = "S",
            converter = FlagConverters.Seed.class,
            description = "Decimal or 0x hex. Default: random.")
    private @Nullable Long seed;

    @Option(
            names = "--mode",
            paramLabel = "M",
            description = "tdm (default), ffa, dom, snd, ctf, gun, survival, or a mode from the data files.")
    private Mode mode = Mode.TDM;

    @Option(
            names = "--bots",
            paramLabel = "N",
            converter = FlagConverters.Players.class,
            description = "Bots, which leave to make room for people. Default: ${DEFAULT-VALUE}.")
    private int bots;

    @Option(
            names = "--difficulty",
            paramLabel = "D[,D]",
            converter = FlagConverters.Difficulties.class,
            description = "easy, normal (default), hard or veteran; or one for each team, as in easy,hard.")
    private FlagConverters.EachTeam difficulty = new FlagConverters.EachTeam(Difficulty.NORMAL, Difficulty.NORMAL);

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "JSON files that add to or change the built-in data, such as weapons, modes and tuning.")
    private @Nullable Path data;

    @Option(
            names = "--score-limit",
            paramLabel = "N",
            converter = FlagConverters.Natural.class,
            description = "0 is no limit. Default: by the mode, and none in the tools.")
    private @Nullable Integer scoreLimit;

    @Option(
            names = "--time-limit",
            paramLabel = "MINUTES",
            converter = FlagConverters.Minutes.class,
            description = "0 is no limit. Default: by the mode, and none in the tools.")
    private @Nullable Integer timeLimitTicks;

    @Option(names = "--friendly-fire", description = "Team-mates can hurt each other.")
    private boolean friendlyFire;

    @Option(names = "--no-aim-assist", description = "Players with a gamepad aim without help.")
    private boolean noAimAssist;

    @Option(
            names = "--time",
            paramLabel = "HH:MM",
            converter = FlagConverters.TimeOfDay.class,
            description = "The time of day. Default: 16:30.")
    private int minuteOfDay = MatchRules.DEFAULT_MINUTE;

    private Function<ModeType, MatchRules> defaultRules;

    private MatchFlags(int bots, Function<ModeType, MatchRules> defaultRules) {
        this.bots = bots;
        this.defaultRules = defaultRules;
    }

    /** With the defaults of the game: twelve play, to the mode's limits. */
    public static MatchFlags forPeople() {
        return new MatchFlags(11, MatchRules::usual);
    }

    /** With the defaults of the tools: bots in every slot, and no limits. */
    public static MatchFlags forBots() {
        return new MatchFlags(Config.MAX_PLAYERS, mode -> MatchRules.unlimited(Mode.of(mode)));
    }

    /** Makes the mode's own limits the default, as they are in the game. */
    public void useModesLimits() {
        defaultRules = MatchRules::usual;
    }

    public @Nullable Path data() {
        return data;
    }

    public @Nullable String map() {
        return map.single();
    }

    public MatchOptions options() {
        return on(map.single());
    }

    /** A match for each map that was given. */
    public List<MatchOptions> rotation() {
        return map.all().isEmpty()
                ? List.of(on(null))
                : map.all().stream().map(this::on).toList();
    }

    private MatchOptions on(@Nullable String mapName) {
        MatchRules usual = defaultRules.apply(mode.in(data == null ? DataFiles.builtIn() : DataFiles.load(data)));
        MatchRules rules = new MatchRules(
                mode,
                Objects.requireNonNullElse(scoreLimit, usual.scoreLimit()),
                Objects.requireNonNullElse(timeLimitTicks, usual.timeLimitTicks()),
                friendlyFire,
                minuteOfDay,
                weather.chosen(),
                List.of(difficulty.first(), difficulty.second()),
                !noAimAssist);
        return new MatchOptions(seed == null ? OptionalLong.empty() : OptionalLong.of(seed), rules, bots)
                .withMap(mapName);
    }
}
