package sirocco.tools.map;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.cli.Cli;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.Output;
import sirocco.core.config.Preset;
import sirocco.core.level.Theme;
import sirocco.core.level.TownCode;
import sirocco.core.level.TownSize;

/** {@code towncheck}. */
@Command(
        name = "towncheck",
        description = "Generates many towns, puts each through mapcheck and prints a table. Exits 1 if too many fail.")
public final class TownCheckCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(TownCheckCommand.class);
    private static final int MOST_SEEDS = 10_000;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            converter = SeedCount.class,
            description = "How many of each theme. The sizes take turns. Default: 100.")
    private int seeds = 100;

    @Option(
            names = "--from",
            paramLabel = "SEED",
            converter = FirstSeed.class,
            description = "The first seed. Default: 1.")
    private int from = 1;

    @Option(names = "--theme", paramLabel = "THEME", description = "medina, harbour or village. Default: all three.")
    private @Nullable Theme theme;

    @Option(names = "--no-bots", description = "Leave the bots' matches out, which take most of the time.")
    private boolean noBots;

    @Option(names = "--dressing", paramLabel = "PRESET", description = "Also check what this preset draws.")
    private @Nullable Preset dressing;

    @Mixin
    private Output output = new Output();

    static final class SeedCount extends FlagConverters.Whole {
        SeedCount() {
            super(1, MOST_SEEDS);
        }
    }

    static final class FirstSeed extends FlagConverters.Whole {
        FirstSeed() {
            super(0, TownCode.HIGHEST_SEED - MOST_SEEDS);
        }
    }

    @Override
    public Integer call() {
        List<TownCode> codes = new ArrayList<>();
        for (Theme each : theme == null ? List.of(Theme.values()) : List.of(theme)) {
            IntStream.range(from, from + seeds)
                    .forEach(seed ->
                            codes.add(new TownCode(each, seed, TownSize.values()[seed % TownSize.values().length])));
        }
        TownTable table = TownTable.of(codes.parallelStream().map(this::check).toList());
        output.print(table, table.text());
        return table.passed() ? Cli.SUCCESS : Cli.FAILURE;
    }

    private TownTrial check(TownCode code) {
        TownTrial trial = TownTrial.of(code, !noBots, dressing);
        LOG.info("{}: {}", code, trial.failures().isEmpty() ? "ok" : String.join("; ", trial.failures()));
        return trial;
    }
}
