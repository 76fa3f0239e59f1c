package sirocco.tools.logic;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.cli.Cli;
import sirocco.app.cli.Output;
import sirocco.app.cli.SummaryReport;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.loop.Clock;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.server.BotMatch;
import sirocco.render.image.Png;
import sirocco.tools.bots.HeatMap;

/** {@code simulate}. */
@Command(
        name = "simulate",
        description = "Plays a bot match as fast as it will go, by default with no score or time limit.")
public final class SimulateCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(SimulateCommand.class);

    @Mixin
    private BotRunFlags flags = new BotRunFlags();

    @Option(names = "--record", paramLabel = "FILE", description = "Write the match's replay.")
    private @Nullable Path replay;

    @Option(names = "--heatmap", paramLabel = "FILE.png", description = "Draw movement and deaths over the map.")
    private @Nullable Path heatMap;

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        Summary summary;
        MatchResources arena = flags.arena();
        try (BotMatch match = new BotMatch(arena, flags.options(), replay)) {
            HeatMap map = heatMap == null
                    ? null
                    : HeatMap.of(
                            match.simulation(),
                            new Simulations()
                                    .navigation(match.simulation().setup().level()));
            long start = Clock.SYSTEM.nanos();
            for (int tick = 0; tick < flags.ticks() && !match.finished(); tick++) {
                match.step();
                if (map != null) {
                    map.observe();
                }
            }
            LOG.info(
                    "Ran at {} times real time",
                    match.simulation().state().tick()
                            * (Clock.NANOS_PER_SECOND / Config.TICK_RATE)
                            / (Clock.SYSTEM.nanos() - start));
            summary = match.summary();
            if (map != null && heatMap != null) {
                Png.write(map.draw(), heatMap);
            }
        }
        SummaryReport standings = SummaryReport.of(summary);
        output.print(standings, standings.text());
        return Cli.SUCCESS;
    }
}
