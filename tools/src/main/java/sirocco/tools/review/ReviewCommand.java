package sirocco.tools.review;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.Callable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sirocco.app.cli.Cli;
import sirocco.app.cli.Output;
import sirocco.app.wiring.Simulations;
import sirocco.core.io.UserError;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Rejection;
import sirocco.net.replay.Fault;
import sirocco.net.replay.Replay;
import sirocco.net.replay.Rerun;

/** {@code review}. */
@Command(name = "review", description = "Re-runs a match and writes a page on how each player aimed.")
public final class ReviewCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(ReviewCommand.class);

    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    @Option(names = "--out", paramLabel = "FILE.html", required = true, description = "The page to write.")
    private Path out = Path.of("");

    @Mixin
    private Output output = new Output();

    private record Result(String page, int ticks, SortedMap<String, List<String>> flags) {}

    @Override
    public Integer call() throws IOException {
        MatchResources arena = new Simulations().arena(null);
        Rerun rerun = new Rerun(Replay.read(file, arena), arena.simulations());
        if (Files.exists(out) && Files.isSameFile(out, file)) {
            throw new UserError("The page would replace the replay. Give --out another file.");
        }
        Audit audit = new Audit(rerun.simulation());
        Deque<Rejection> rejections = new ArrayDeque<>(rerun.rejections());
        while (rerun.step()) {
            audit.afterTick();
            while (!rejections.isEmpty()
                    && rejections.element().tick() <= rerun.state().tick()) {
                audit.rejected(rejections.remove());
            }
        }
        rejections.forEach(audit::rejected);
        String damage = rerun.fault().map(Fault::message).orElse("");
        if (!damage.isEmpty()) {
            LOG.warn("{}", damage);
        }
        ReviewPage.of(audit, file.getFileName().toString(), damage).write(out);
        SortedMap<String, List<String>> flags = audit.flags();
        output.print(
                new Result(out.toString(), rerun.simulation().state().tick(), flags),
                "Wrote " + out + "; " + flags.size() + " of " + audit.dossiers.size() + " players are worth a look.");
        return Cli.SUCCESS;
    }
}
