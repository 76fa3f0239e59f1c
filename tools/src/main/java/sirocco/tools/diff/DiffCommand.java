package sirocco.tools.diff;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sirocco.app.cli.Cli;
import sirocco.app.cli.Output;
import sirocco.core.io.UserError;

/** {@code diff}. */
@Command(
        name = "diff",
        description = "Compares two PNGs, or two folders of them with their sub-folders. Exits 1 if any differs.")
public final class DiffCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "A", description = "The earlier picture or folder.")
    private Path before = Path.of("");

    @Parameters(index = "1", paramLabel = "B", description = "The later one.")
    private Path after = Path.of("");

    @Option(names = "--out", paramLabel = "DIR", description = "Write a page with before, after and difference here.")
    private @Nullable Path out;

    @Option(names = "--tolerant", description = "Allow the differences that two renderers show. The default is exact.")
    private boolean tolerant;

    @Mixin
    private Output output = new Output();

    private record Result(
            boolean passed,
            List<Difference> images,
            @Nullable String report) {}

    @Override
    public Integer call() {
        DiffReport report = out == null ? null : new DiffReport(out);
        Comparison comparison = compare(tolerant ? Tolerance.OTHER_RENDERER : Tolerance.EXACT, report);
        String page = report == null ? null : report.write(comparison).toString();
        output.conclude(
                new Result(comparison.passed(), comparison.differences(), page),
                comparison.text() + (page == null ? "" : "report: " + page),
                comparison.error());
        return comparison.passed() ? Cli.SUCCESS : Cli.FAILURE;
    }

    private Comparison compare(Tolerance tolerance, @Nullable DiffReport report) {
        for (Path path : List.of(before, after)) {
            // A script's unset variables would otherwise compare the working folder with itself.
            if (path.toString().isEmpty()) {
                throw new UserError("One of the paths is empty. Give two PNG files or two folders.");
            }
            if (!Files.exists(path)) {
                throw UserError.cannot("read", path, new NoSuchFileException(path.toString()));
            }
        }
        if (Files.isDirectory(before) != Files.isDirectory(after)) {
            throw new UserError("Cannot compare a file with a folder. Give two PNG files or two folders.");
        }
        if (!Files.isDirectory(before)) {
            Path name = after.getFileName();
            return new Comparison(PictureSet.of(name, before), PictureSet.of(name, after), tolerance);
        }
        Predicate<Path> leftOut = file -> report != null && report.wrote(file);
        Comparison comparison = new Comparison(
                PictureSet.in(before, after).without(leftOut),
                PictureSet.in(after, before).without(leftOut),
                tolerance);
        if (comparison.differences().isEmpty()) {
            throw new UserError("Neither " + before + " nor " + after + " holds a PNG file. Check the paths.");
        }
        return comparison;
    }
}
