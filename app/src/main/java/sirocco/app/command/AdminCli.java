package sirocco.app.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sirocco.app.admin.AdminCall;
import sirocco.app.admin.Answer;
import sirocco.app.cli.Cli;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.Output;
import sirocco.app.system.Home;
import sirocco.app.wiring.MapSource;
import sirocco.core.io.UserError;
import sirocco.net.admin.AdminCommand;

/** {@code admin}. It writes no log file, so that a script that calls it often pushes no other out. */
@Command(name = "admin", description = "Gives a command to the server that runs from a home folder.")
final class AdminCli implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "COMMAND",
            description = "status, say TEXT, kick NAME, ban NAME, unban NAME, bans, mute NAME, unmute NAME, map MAP,"
                    + " mode MODE, restart, drain, stop or help. Begin with 'match N' for one match of several.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--home", paramLabel = "DIR", description = "The server's. Default: the system's usual place.")
    private @Nullable Path home;

    @Option(
            names = "--port",
            paramLabel = "P",
            converter = FlagConverters.Port.class,
            description = "The server's UDP port, where several run from one home.")
    private @Nullable Integer port;

    @Mixin
    private Output output = new Output();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException {
        AdminCommand command = command();
        if (command.verb() == AdminCommand.Verb.HELP) {
            output.print(Map.of("message", AdminCommand.help()), AdminCommand.help());
            return Cli.SUCCESS;
        }
        Answer answer = AdminCall.send(home == null ? Home.usual() : new Home(home), port, command);
        return output.conclude(answer.result(), answer.text(), answer.error());
    }

    private AdminCommand command() {
        AdminCommand command;
        try {
            command = AdminCommand.parse(String.join(" ", words));
        } catch (UserError mistake) {
            throw new ParameterException(Objects.requireNonNull(spec).commandLine(), mistake.getMessage(), mistake);
        }
        // The server has a working folder of its own.
        return command.verb() == AdminCommand.Verb.MAP
                ? new AdminCommand(
                        command.match(),
                        command.verb(),
                        MapSource.inFolder(command.unquoted(), Path.of("").toAbsolutePath()))
                : command;
    }
}
