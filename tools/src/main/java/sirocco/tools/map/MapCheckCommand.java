package sirocco.tools.map;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sirocco.app.cli.Cli;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.Output;
import sirocco.app.wiring.MapSource;
import sirocco.core.config.Preset;
import sirocco.world.Maps;

/** {@code mapcheck}. */
@Command(
        name = "mapcheck",
        description = "Checks that a map is fit to play, by its geometry and with bots. Exits 1 if a check fails.")
public final class MapCheckCommand implements Callable<Integer> {
    @Parameters(paramLabel = "MAP", description = "Anything that --map takes.")
    private String map = Maps.DEFAULT;

    @Option(
            names = "--bots",
            paramLabel = "N",
            converter = FlagConverters.Players.class,
            description = "How many play; 0 checks the geometry alone. Default: by the map's size.")
    private @Nullable Integer bots;

    @Option(names = "--dressing", paramLabel = "PRESET", description = "Also check what this preset draws.")
    private @Nullable Preset dressing;

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        MapReport report = MapReport.of(MapSource.load(map), bots, dressing);
        output.print(report, report.text());
        return report.passed() ? Cli.SUCCESS : Cli.FAILURE;
    }
}
