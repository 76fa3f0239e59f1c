package sirocco.app.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import sirocco.core.config.Config;

/** Runs a command line, and turns whatever goes wrong into one message and an exit status. */
public final class Cli {
    public static final int SUCCESS = 0;

    /** A check failed, or the job could not be done. */
    public static final int FAILURE = 1;

    public static final int WRONG_CALL = 2;

    private Cli() {}

    /** The release that this jar is. */
    public static final class Version implements IVersionProvider {
        public static String text() {
            return "Sirocco " + Config.RELEASE + " (logic " + Config.LOGIC_VERSION + ")";
        }

        @Override
        public String[] getVersion() {
            return new String[] {text()};
        }
    }

    /** Runs the command that {@code arguments} name. {@code onFailure} hears of a {@link UserError} or a bug. */
    public static int run(CommandLine line, String[] arguments, Consumer<Throwable> onFailure) {
        line.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
                .registerConverter(Size.class, Size::parse)
                .setParameterExceptionHandler((wrong, ignored) -> refuse(wrong))
                .setExecutionExceptionHandler((failure, command, parsed) -> fail(failure, onFailure));
        try {
            return line.execute(arguments);
        } catch (Error failure) {
            return fail(failure, onFailure);
        }
    }

    private static int fail(Throwable failure, Consumer<Throwable> onFailure) {
        onFailure.accept(failure);
        return FAILURE;
    }

    private static int refuse(ParameterException wrong) {
        CommandLine command = wrong.getCommandLine();
        PrintWriter errors = command.getErr();
        errors.println(wrong.getMessage());
        if (command.getSubcommands().isEmpty()) {
            UnmatchedArgumentException.printSuggestions(wrong, errors);
        } else {
            errors.println("The commands are: "
                    + String.join(", ", command.getSubcommands().keySet()));
        }
        errors.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return WRONG_CALL;
    }
}
