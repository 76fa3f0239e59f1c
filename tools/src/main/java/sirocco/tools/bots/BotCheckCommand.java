package sirocco.tools.bots;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.ai.BotOptions;
import sirocco.app.cli.Cli;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.MapFlag;
import sirocco.app.cli.Output;
import sirocco.app.cli.WeatherFlag;
import sirocco.app.wiring.MapSource;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.ModeType;
import sirocco.core.data.DataFiles;
import sirocco.core.io.UserError;
import sirocco.core.level.NamedLevel;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.world.Maps;

/** {@code botcheck}. */
@Command(
        name = "botcheck",
        description = "Plays three matches of 20 bots for each seed and mode, and checks how they did."
                + " Exits 1 if a check fails.")
public final class BotCheckCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(BotCheckCommand.class);

    /** Between equal sides a match with a bomb lasts this many times as long, since each round is only one sample. */
    private static final int BOMB_LENGTHS = 3;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            converter = FlagConverters.Positive.class,
            description = "Play seeds 1 to N. Default: 20.")
    private int seeds = 20;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = FlagConverters.Seconds.class,
            description = "The length of each match. Default: 300.")
    private int ticks = 300 * Config.TICK_RATE;

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "A built-in mode, or one from the data files. Default: each that the map allows.")
    private @Nullable Mode mode;

    @Option(names = "--data", paramLabel = "DIR", description = "JSON files that add to or replace the built-in data.")
    private @Nullable Path data;

    @Mixin
    private MapFlag map = new MapFlag();

    @Mixin
    private WeatherFlag weather = new WeatherFlag();

    @Mixin
    private Output output = new Output();

    private record Result(boolean passed, List<BotFindings> modes, List<WaveFindings> waves, List<Check> checks) {}

    @Override
    public Integer call() {
        Content content = data == null ? DataFiles.builtIn() : DataFiles.load(data);
        NamedLevel played = MapSource.load(Objects.requireNonNullElse(map.single(), Maps.DEFAULT));
        Simulations simulations = new Simulations();
        List<BotFindings> modes = new ArrayList<>();
        List<WaveFindings> waves = new ArrayList<>();
        for (Mode each : mode == null ? modesFor(played, content) : List.of(mode)) {
            each.checkPlayable(content, played.name(), played.level());
            if (each.in(content).hasWaves()) {
                MatchRules rules = MatchRules.unlimited(each).withWeather(weather.chosen());
                waves.add(WaveFindings.of(
                        simulations,
                        seed -> new MatchSetup(seed, rules, content, played.name(), played.level()),
                        seeds));
                continue;
            }
            List<BotFindings.Round> rounds = new ArrayList<>();
            for (int seed = 1; seed <= seeds; seed++) {
                LOG.info("{}: seed {} of {}", each, seed, seeds);
                rounds.add(play(
                        simulations,
                        new MatchSetup(
                                seed,
                                MatchRules.unlimited(each).withWeather(weather.chosen()),
                                content,
                                played.name(),
                                played.level())));
            }
            modes.add(BotFindings.of(each, rounds));
        }
        List<Check> checks = Stream.concat(
                        modes.stream().map(Check::of), waves.stream().map(WaveFindings::checks))
                .flatMap(List::stream)
                .toList();
        boolean passed = checks.stream().allMatch(Check::passed);
        output.print(
                new Result(passed, modes, waves, checks),
                Stream.concat(
                                modes.stream().map(BotCheckCommand::text),
                                waves.stream().map(WaveFindings::text))
                        .collect(Collectors.joining(System.lineSeparator())));
        return passed ? Cli.SUCCESS : Cli.FAILURE;
    }

    private static List<Mode> modesFor(NamedLevel map, Content content) {
        List<Mode> modes = new ArrayList<>();
        for (ModeType entry : content.modes()) {
            try {
                Mode.of(entry).checkPlayable(content, map.name(), map.level());
                modes.add(Mode.of(entry));
            } catch (UserError unplayable) {
                LOG.warn("{} is left out. {}", entry.id(), unplayable.getMessage());
            }
        }
        // With none left, the first is refused as if it had been asked for.
        return modes.isEmpty() ? List.of(Mode.of(content.modes().get(0))) : modes;
    }

    private BotFindings.Round play(Simulations simulations, MatchSetup setup) {
        int seed = (int) setup.seed();
        BiFunction<Difficulty, Difficulty, Trial> match = (better, worse) -> Trial.play(
                simulations,
                setup,
                seed % 2 == 1 ? new BotOptions(better, worse) : new BotOptions(worse, better),
                better == worse && setup.mode().bomb().isPresent()
                        ? (int) Math.min(Integer.MAX_VALUE - 1, (long) BOMB_LENGTHS * ticks)
                        : ticks);
        return new BotFindings.Round(
                seed,
                match.apply(Difficulty.NORMAL, Difficulty.NORMAL),
                match.apply(Difficulty.HARD, Difficulty.NORMAL),
                match.apply(Difficulty.NORMAL, Difficulty.EASY));
    }

    private static String text(BotFindings found) {
        return String.format(
                        Locale.ROOT,
                        "%s, %d seeds%n%s  first side's kills in single matches: %.1f to %.1f %%%n"
                                + "  area visited in a single match: %.1f %%%n  longest stay on one spot: %.1f s%n"
                                + "  deaths: %d, by grenade %d, by a blow %d%n  kills: %s%n  casts: %s%n  per cent of time: %s%n",
                        found.mode(),
                        found.seeds(),
                        Check.of(found).stream().map(Check::line).collect(Collectors.joining()),
                        found.leastFirstSideKillPercent(),
                        found.mostFirstSideKillPercent(),
                        found.visitedPercentPerMatch(),
                        found.longestStaySeconds(),
                        found.deaths(),
                        found.grenadeKills(),
                        found.blowKills(),
                        listed(found.weaponKills(), "%s %d"),
                        listed(found.casts(), "%s %d"),
                        listed(found.tactics(), "%s %.1f"))
                + text(found.objectives());
    }

    private static String text(@Nullable ObjectiveFindings found) {
        if (found == null) {
            return "";
        }
        String changes = String.format(Locale.ROOT, "  objectives: %s%n", listed(found.changes(), "%s %d"));
        return found.endings().isEmpty()
                ? changes
                : changes + String.format(Locale.ROOT, "  rounds: %s%n", listed(found.endings(), "%s %d"));
    }

    private static String listed(Map<String, ? extends Number> figures, String format) {
        return figures.entrySet().stream()
                .map(entry -> String.format(Locale.ROOT, format, entry.getKey(), entry.getValue()))
                .collect(Collectors.joining(", "));
    }
}
