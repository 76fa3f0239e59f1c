package sirocco.app.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import sirocco.app.system.ConsoleCharset;
import sirocco.app.system.OperatingSystem;
import sirocco.core.config.Config;
import sirocco.core.io.UserError;
import sirocco.core.match.Logic;
import sirocco.core.match.Mode;
import sirocco.core.match.UnknownMode;
import sirocco.net.wire.PlainText;

/** Runs a command line, and turns whatever goes wrong into one message and an exit status. */
public final class Cli {
    public static final int SUCCESS = 0;

    /** A check failed, or the job could not be done. */
    public static final int FAILURE = 1;

    private static final int WRONG_CALL = 2;

    private static final String OUTPUT_LOST = "Cannot write the result to standard output. Check the free space where"
            + " it goes, or that the program which reads it takes all of it.";

    private Cli() {}

    /** The release that this jar is. */
    public static final class Version implements IVersionProvider {
        public static String text() {
            return "Sirocco " + Config.RELEASE + " (logic " + Logic.CURRENT.version() + ")";
        }

        @Override
        public String[] getVersion() {
            return new String[] {text()};
        }
    }

    /** Runs the command that {@code arguments} name. {@code onFailure} hears of a {@link UserError} or a bug. */
    public static int run(CommandLine line, String[] arguments, Consumer<Throwable> onFailure) {
        return run(line, List.of(arguments), new StandardOutput(System.out, List.of(arguments)), onFailure);
    }

    /** The same, for a caller that may have to answer in the command's place. */
    public static int run(
            CommandLine line, List<String> arguments, StandardOutput answer, Consumer<Throwable> onFailure) {
        withOurValues(line)
                .setOut(new PrintWriter(answer, true, ConsoleCharset.get()))
                .setParameterExceptionHandler((wrong, ignored) -> refuse(wrong, answer))
                .setExecutionExceptionHandler((failure, command, parsed) -> failure instanceof UnknownMode
                        ? refuse(new ParameterException(command, failure.getMessage()), answer)
                        : fail(failure, answer, onFailure));
        try {
            int status = line.execute(arguments.toArray(String[]::new));
            return answer.lost() ? fail(new UserError(OUTPUT_LOST), answer, onFailure) : status;
        } catch (Error failure) {
            return fail(failure, answer, onFailure);
        }
    }

    /** Has a parser read flags' values as every command does. */
    public static CommandLine withOurValues(CommandLine line) {
        return line.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .registerConverter(Size.class, Size::parse)
                .registerConverter(Path.class, Cli::path)
                .registerConverter(Mode.class, Mode::new);
    }

    private static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException invalid) {
            boolean ascii = StandardCharsets.US_ASCII.newEncoder().canEncode(text);
            throw new CommandLine.TypeConversionException(
                    ascii || OperatingSystem.current() == OperatingSystem.WINDOWS
                            ? "this system allows no such file name (" + invalid.getReason() + "). Choose another."
                            : "the locale cannot spell this file name. Run with a UTF-8 one, such as LC_ALL=C.UTF-8.");
        }
    }

    private static int fail(Throwable failure, StandardOutput answer, Consumer<Throwable> onFailure) {
        onFailure.accept(failure);
        answer.fail(failure instanceof UserError ? String.valueOf(failure.getMessage()) : failure.toString());
        return FAILURE;
    }

    private static int refuse(ParameterException wrong, StandardOutput answer) {
        CommandLine command = wrong.getCommandLine();
        PrintWriter errors = command.getErr();
        errors.println(PlainText.printable(String.valueOf(wrong.getMessage())));
        if (command.getSubcommands().isEmpty()) {
            UnmatchedArgumentException.printSuggestions(wrong, errors);
        } else {
            errors.println("The commands are: "
                    + String.join(", ", command.getSubcommands().keySet()));
        }
        errors.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        answer.fail(String.valueOf(wrong.getMessage()));
        return WRONG_CALL;
    }
}
