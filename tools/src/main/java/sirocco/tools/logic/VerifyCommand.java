package sirocco.tools.logic;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.Output;
import sirocco.app.cli.SummaryReport;
import sirocco.app.wiring.Simulations;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.Fault;
import sirocco.net.replay.Replay;
import sirocco.net.replay.Rerun;

/** {@code verify}. */
@Command(
        name = "verify",
        description = "Re-runs a replay and checks every hash. Exits 1 on damage, and names the tick.")
public final class VerifyCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(VerifyCommand.class);
    private static final int WHOLE = Integer.MAX_VALUE;

    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    @Option(
            names = "--until",
            paramLabel = "TICK",
            converter = FlagConverters.Natural.class,
            description = "Stop after this tick.")
    private int until = WHOLE;

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        MatchResources arena = new Simulations().arena(null);
        Rerun rerun = new Rerun(Replay.read(file, arena), arena.simulations());
        boolean more = true;
        while (more && rerun.simulation().state().tick() < until) {
            more = rerun.step();
        }
        SummaryReport standings = SummaryReport.of(rerun.summary());
        String damage = rerun.fault().map(Fault::message).orElse(null);
        if (damage == null && until != WHOLE && standings.ticks() != until) {
            LOG.warn("The replay does not hold tick {}. This is the summary at tick {}.", until, standings.ticks());
        }
        return output.conclude(standings, standings.text(), damage);
    }
}
