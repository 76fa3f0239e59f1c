package sirocco.tools.diff;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.cli.Cli;
import sirocco.app.cli.Output;
import sirocco.core.config.Preset;
import sirocco.tools.capture.OffscreenGame;
import sirocco.tools.capture.Shot;

/** {@code baseline check} and {@code baseline update}. */
@Command(
        name = "baseline",
        description = "The pixel gate: holds the staged shots to the golden pictures.",
        subcommands = {BaselineCommand.Check.class, BaselineCommand.Update.class})
public final class BaselineCommand {
    private static final Logger LOG = LoggerFactory.getLogger(BaselineCommand.class);

    private abstract static class Capturing implements Callable<Integer> {
        @Option(names = "--dir", paramLabel = "DIR", description = "The baseline's folder. Default: ${DEFAULT-VALUE}.")
        Path folder = Path.of("baseline");

        @Option(
                names = "--out",
                paramLabel = "DIR",
                description = "Where the captures and the report go. Default: ${DEFAULT-VALUE}.")
        Path out = Path.of("out", "baseline");

        @Mixin
        Output output = new Output();

        record Captures(SortedMap<String, Path> files, String renderer) {}

        Captures capture() {
            try (OffscreenGame studio = new OffscreenGame(OffscreenGame.BASELINE_SIZE, Preset.HIGH, null)) {
                return new Captures(studio.shoot(Shot.all(), out), studio.fingerprint());
            }
        }
    }

    @Command(name = "check", description = "Captures the shots and compares them. Exits 1 if any differs.")
    static final class Check extends Capturing {
        private record Result(
                boolean passed,
                boolean exact,
                String renderer,
                List<Difference> images,
                @Nullable String report) {}

        @Override
        public Integer call() {
            Baseline baseline = new Baseline(folder);
            baseline.require();
            baseline.requireOutside(out);
            Captures captures = capture();
            Baseline.Goldens goldens = baseline.goldensFor(captures.renderer());
            boolean exact = goldens.tolerance().equals(Tolerance.EXACT);
            if (!exact) {
                LOG.warn(
                        "The baseline was drawn by {}, and this is {}. For an exact check here, run 'baseline update --local'"
                                + " on a commit that you trust.",
                        goldens.renderer(),
                        captures.renderer());
            }
            Comparison comparison = new Comparison(
                    PictureSet.in(goldens.folder()), PictureSet.of(captures.files()), goldens.tolerance());
            DiffReport page = new DiffReport(out);
            page.remove();
            String report = comparison.passed() ? null : page.write(comparison).toString();
            output.conclude(
                    new Result(comparison.passed(), exact, captures.renderer(), comparison.differences(), report),
                    comparison.text() + "Compared with " + goldens.folder() + ", "
                            + goldens.tolerance().describe() + ": "
                            + (report == null ? "passed" : "failed. See " + report),
                    comparison.error());
            return comparison.passed() ? Cli.SUCCESS : Cli.FAILURE;
        }
    }

    @Command(name = "update", description = "Captures the shots and makes them the golden pictures.")
    static final class Update extends Capturing {
        @Option(names = "--local", description = "Keep them for this renderer alone, outside git.")
        private boolean local;

        private record Updated(String folder, String renderer) {}

        @Override
        public Integer call() {
            Captures captures = capture();
            Path updated = new Baseline(folder).update(captures.files(), captures.renderer(), local);
            output.print(
                    new Updated(updated.toString(), captures.renderer()),
                    "Updated " + updated + " for " + captures.renderer());
            return Cli.SUCCESS;
        }
    }
}
