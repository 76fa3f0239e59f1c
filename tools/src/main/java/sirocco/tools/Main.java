package sirocco.tools;

import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;
import sirocco.app.cli.Cli;
import sirocco.core.io.UserError;
import sirocco.tools.diff.DiffCommand;

/** The entry point of {@code sirocco-tools.jar}. */
@Command(
        name = "sirocco-tools",
        description = "Captures, checks and measures Sirocco. No command needs a display.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Cli.Version.class,
        subcommands = {
            DiffCommand.class,
        })
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Cli.run(new Main(), arguments, Main::report));
    }

    private static void report(Throwable failure) {
        if (failure instanceof UserError) {
            System.err.println(failure.getMessage());
        } else {
            System.err.println("This is a bug in Sirocco. Please report it with the lines below.");
            failure.printStackTrace(System.err);
        }
    }
}
