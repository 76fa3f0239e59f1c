package sirocco.app;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;
import sirocco.app.cli.Cli;
import sirocco.app.command.Commands;
import sirocco.app.command.Launch;
import sirocco.app.system.Arguments;
import sirocco.app.system.Startup;

/** The entry point of {@code sirocco.jar}. */
@Command(
        name = "sirocco",
        description = "A first-person shooter. With no command it opens the menu.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Cli.Version.class)
public final class Main {
    private static final List<String> ABOUT_THE_PROGRAM = List.of("-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] arguments) {
        Startup.prepareProcess();
        Launch launch = new Launch(Main.class, withCommand(Arguments.asTyped(arguments)));
        CommandLine line = new CommandLine(new Main());
        Commands.of(launch).forEach(line::addSubcommand);
        launch.run(line);
    }

    /** A call that names no command means the menu. */
    private static List<String> withCommand(List<String> arguments) {
        boolean named = !arguments.isEmpty()
                && (!arguments.get(0).startsWith("-") || ABOUT_THE_PROGRAM.contains(arguments.get(0)));
        return named
                ? arguments
                : Stream.concat(Stream.of("menu"), arguments.stream()).toList();
    }
}
