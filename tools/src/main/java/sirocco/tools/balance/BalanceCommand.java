package sirocco.tools.balance;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.cli.Cli;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.MapFlag;
import sirocco.app.cli.Output;
import sirocco.app.wiring.MapSource;
import sirocco.app.wiring.Simulations;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.level.NamedLevel;
import sirocco.render.image.Png;
import sirocco.world.Maps;

/** {@code balance}. */
@Command(
        name = "balance",
        description = "Has bots duel with each pair of guns at 5, 15, 30 and 60 m, and play mixed matches."
                + " Prints a table and draws a chart. Exits 1 if a gun is too strong or too weak.")
public final class BalanceCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(BalanceCommand.class);

    @Option(
            names = "--duels",
            paramLabel = "N",
            converter = FlagConverters.Positive.class,
            description = "The most duels for a pair of guns at a range; a clear lead ends them sooner. Default: 120.")
    private int duels = 120;

    @Option(
            names = "--matches",
            paramLabel = "N",
            converter = FlagConverters.Natural.class,
            description = "Mixed matches of 20 bots, two minutes each. Default: 12.")
    private int matches = 12;

    @Option(names = "--data", paramLabel = "DIR", description = "JSON files that add to or replace the built-in data.")
    private @Nullable Path data;

    @Option(names = "--chart", paramLabel = "FILE.png", description = "Where to draw the chart. Default: balance.png.")
    private Path chart = Path.of("balance.png");

    @Mixin
    private MapFlag map = new MapFlag();

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        Content content = data == null ? DataFiles.builtIn() : DataFiles.load(data);
        NamedLevel played = MapSource.load(Objects.requireNonNullElse(map.single(), Maps.DEFAULT));
        Simulations simulations = new Simulations();
        LOG.info("Duelling with {} guns", content.weapons().size());
        List<DuelGround> grounds = DuelTable.METRES.stream()
                .map(metres -> new DuelGround(simulations, content, metres))
                .toList();
        DuelTable table = new DuelTable(
                content.weapons(), (range, first, second) -> grounds.get(range).fight(first, second, duels));
        LOG.info("Playing {} mixed matches", matches);
        Map<Integer, Integer> kills = MixedMatches.kills(simulations, content, played, matches);
        BalanceReport report = BalanceReport.of(
                table, duels, kills, matches, chart.toAbsolutePath().toString());
        Png.write(BalanceChart.of(report), chart);
        output.print(report, report.text());
        return report.passed() ? Cli.SUCCESS : Cli.FAILURE;
    }
}
