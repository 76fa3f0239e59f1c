package sirocco.tools.data;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sirocco.app.cli.Cli;
import sirocco.app.cli.Output;
import sirocco.core.data.DataFiles;
import sirocco.core.json.Problem;

/** {@code validate}. */
@Command(
        name = "validate",
        description =
                "Checks a data file, a map plan or a folder of either, and prints what it understood in canonical form."
                        + " Lists every mistake and exits 1 if there is any.")
public final class ValidateCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "PATH", description = "A JSON file, or a folder of them.")
    private @Nullable Path path;

    @Option(names = "--built-in", description = "Print the game's own data instead, as a start for your own.")
    private boolean builtIn;

    @Mixin
    private Output output = new Output();

    @Spec
    private @Nullable CommandSpec command;

    private record Result(
            boolean valid,
            @JsonRawValue String entries,
            List<Problem> errors,
            List<Problem> warnings,
            List<Problem> notes) {}

    @Override
    public Integer call() {
        if (builtIn == (path != null)) {
            throw new ParameterException(
                    Objects.requireNonNull(command).commandLine(), "Give either a PATH or --built-in.");
        }
        if (path == null) {
            return accept(DataFiles.builtIn().canonical(), List.of(), List.of());
        }
        Optional<PlanFiles> plans = PlanFiles.check(path);
        if (plans.isPresent()) {
            return conclude(plans.get());
        }
        DataFiles.Report report = DataFiles.check(path);
        if (!report.problems().isEmpty()) {
            return refuse(report.problems());
        }
        if (report.entries() == 0) {
            String message =
                    "holds no weapon, skill, buff or tuning; in a folder, only files that end in .json are read";
            return refuse(List.of(new Problem(path.toString(), 0, "", message)));
        }
        return accept(report.canonical(), report.warnings(), report.notes());
    }

    private int conclude(PlanFiles plans) {
        if (!plans.problems().isEmpty()) {
            return refuse(plans.problems());
        }
        String list = "[" + String.join(",", plans.canonical()) + "]";
        return accept(list, String.join("", plans.canonical()), plans.warnings(), List.of());
    }

    private int accept(String canonical, List<Problem> warnings, List<Problem> notes) {
        return accept(canonical, canonical, warnings, notes);
    }

    private int accept(String entries, String text, List<Problem> warnings, List<Problem> notes) {
        output.print(
                new Result(true, escaped(entries.strip()).replaceAll("\n *", " "), List.of(), warnings, notes), text);
        warnings.forEach(warning -> log("Warning: " + warning));
        notes.forEach(note -> log("Note: " + note));
        return Cli.SUCCESS;
    }

    private int refuse(List<Problem> problems) {
        output.print(
                new Result(false, "[]", problems, List.of(), List.of()),
                problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        log("The data cannot be used: " + problems.size() + (problems.size() == 1 ? " mistake." : " mistakes."));
        return Cli.FAILURE;
    }

    private void log(String line) {
        PrintWriter errors = Objects.requireNonNull(command).commandLine().getErr();
        errors.println(line);
        errors.flush();
    }

    /** The same JSON in ASCII, like the rest of the output of {@code --json}. */
    private static String escaped(String json) {
        return json.chars()
                .mapToObj(unit -> unit <= '~' ? Character.toString(unit) : String.format(Locale.ROOT, "\\u%04x", unit))
                .collect(Collectors.joining());
    }
}
