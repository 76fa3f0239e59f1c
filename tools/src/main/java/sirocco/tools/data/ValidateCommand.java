package sirocco.tools.data;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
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
import sirocco.core.content.Phase;
import sirocco.core.content.Skill;
import sirocco.core.data.DataFiles;
import sirocco.core.data.Problem;

/** {@code validate}. */
@Command(
        name = "validate",
        description = "Checks a data file or folder, and prints what it understood in canonical form."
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

    private record Result(boolean valid, @JsonRawValue String entries, List<Problem> errors) {}

    @Override
    public Integer call() {
        if (builtIn == (path != null)) {
            throw new ParameterException(
                    Objects.requireNonNull(command).commandLine(), "Give either a PATH or --built-in.");
        }
        if (path == null) {
            return accept(DataFiles.builtIn().canonical());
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
        DataFiles.parse(report.canonical()).skills().forEach(this::warnIfUseless);
        return accept(report.canonical());
    }

    /** A range of zero is right for a skill that acts on its caster, and a trap for any other. */
    private void warnIfUseless(Skill skill) {
        boolean reachesOut = skill.phases().stream()
                .anyMatch(phase -> phase instanceof Phase.Dash
                        || (phase instanceof Phase.Hit hit && hit.target() != Phase.Target.SELF));
        if (reachesOut && skill.range() == 0) {
            log("Warning: skill " + skill.id()
                    + " has a range of 0, so it can neither dash nor hit anyone else. Raise cast.range.");
        }
    }

    private int accept(String canonical) {
        output.print(new Result(true, escaped(canonical.strip()).replaceAll("\n *", " "), List.of()), canonical);
        return Cli.SUCCESS;
    }

    private int refuse(List<Problem> problems) {
        output.print(
                new Result(false, "[]", problems),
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
