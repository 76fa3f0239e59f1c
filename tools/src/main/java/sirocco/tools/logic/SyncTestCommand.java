package sirocco.tools.logic;

import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sirocco.app.cli.Cli;
import sirocco.app.cli.Output;
import sirocco.app.cli.SummaryReport;
import sirocco.net.match.MatchResources;
import sirocco.net.server.BotMatch;

/** {@code synctest}. */
@Command(
        name = "synctest",
        description = "Rolls back and re-runs every tick of a bot match. Exits 1 at the first field that differs.")
public final class SyncTestCommand implements Callable<Integer> {
    @Mixin
    private BotRunFlags flags = new BotRunFlags();

    @Mixin
    private Output output = new Output();

    private record Result(
            boolean passed,
            long seed,
            int ticks,
            String hash,
            @Nullable String difference) {}

    @Override
    public Integer call() {
        MatchResources arena = flags.arena();
        try (BotMatch match = new BotMatch(arena, flags.options(), null);
                SyncTest test = new SyncTest(arena.simulations(), match.simulation())) {
            Optional<String> fault = Optional.empty();
            for (int tick = 0; tick < flags.ticks() && fault.isEmpty() && !match.finished(); tick++) {
                fault = test.check(match.step());
            }
            SummaryReport end = SummaryReport.of(match.summary());
            output.print(
                    new Result(fault.isEmpty(), end.seed(), end.ticks(), end.hash(), fault.orElse(null)),
                    fault.orElse("In sync for " + end.ticks() + " ticks") + " (seed " + end.seed() + ", hash "
                            + end.hash() + ")");
            return fault.isEmpty() ? Cli.SUCCESS : Cli.FAILURE;
        }
    }
}
