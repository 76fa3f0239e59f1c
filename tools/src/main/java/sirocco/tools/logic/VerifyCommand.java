package sirocco.tools.logic;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sirocco.app.cli.Cli;
import sirocco.app.cli.Flags;
import sirocco.app.cli.Output;
import sirocco.app.cli.Standings;
import sirocco.app.wiring.Simulations;
import sirocco.net.match.Arena;
import sirocco.net.replay.Replay;
import sirocco.net.replay.Rerun;

/** {@code verify}. */
@Command(
        name = "verify",
        description = "Re-runs a replay and checks every hash. Exits 1 on damage, and names the tick.")
public final class VerifyCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(VerifyCommand.class);

    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    @Option(
            names = "--until",
            paramLabel = "TICK",
            converter = Flags.Natural.class,
            description = "Stop after this tick.")
    private int until = Integer.MAX_VALUE;

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        Arena arena = new Simulations().arena(null);
        Rerun rerun = new Rerun(Replay.read(file, arena), arena.simulations());
        boolean more = true;
        while (more && rerun.simulation().state().tick() < until) {
            more = rerun.step();
        }
        rerun.fault().ifPresent(fault -> LOG.error("{}", fault.message()));
        Standings standings = Standings.of(rerun.summary());
        output.print(standings, standings.text());
        return rerun.fault().isPresent() ? Cli.FAILURE : Cli.SUCCESS;
    }
}
