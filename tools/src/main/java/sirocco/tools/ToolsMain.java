package sirocco.tools;

import java.util.List;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;
import sirocco.app.cli.Cli;
import sirocco.app.film.FilmCommand;
import sirocco.app.system.FirstThread;
import sirocco.app.system.Startup;
import sirocco.core.io.UserError;
import sirocco.net.wire.PlainText;
import sirocco.tools.balance.BalanceCommand;
import sirocco.tools.bench.BenchCommand;
import sirocco.tools.bots.BotCheckCommand;
import sirocco.tools.capture.CaptureCommand;
import sirocco.tools.data.SchemasCommand;
import sirocco.tools.data.ValidateCommand;
import sirocco.tools.diff.BaselineCommand;
import sirocco.tools.diff.DiffCommand;
import sirocco.tools.logic.SimulateCommand;
import sirocco.tools.logic.SyncTestCommand;
import sirocco.tools.logic.VerifyCommand;
import sirocco.tools.map.MapCheckCommand;
import sirocco.tools.map.MapCommand;
import sirocco.tools.map.TownCheckCommand;
import sirocco.tools.profile.ProfileCommand;
import sirocco.tools.review.ReviewCommand;
import sirocco.tools.sound.SoundCommand;

/** The entry point of {@code sirocco-tools.jar}. */
@Command(
        name = "sirocco-tools",
        description = "Captures, checks and measures Sirocco. No command needs a display.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Cli.Version.class,
        subcommands = {
            CaptureCommand.class,
            FilmCommand.class,
            DiffCommand.class,
            BaselineCommand.class,
            SimulateCommand.class,
            VerifyCommand.class,
            ReviewCommand.class,
            SyncTestCommand.class,
            ProfileCommand.class,
            BenchCommand.class,
            SoundCommand.class,
            ValidateCommand.class,
            SchemasCommand.class,
            BotCheckCommand.class,
            BalanceCommand.class,
            MapCommand.class,
            MapCheckCommand.class,
            TownCheckCommand.class,
        })
public final class ToolsMain {
    /** The commands that open OpenGL, which macOS allows on a process's first thread alone. */
    private static final Set<String> DRAWING = Set.of("capture", "film", "baseline", "profile");

    private ToolsMain() {}

    public static void main(String[] arguments) throws InterruptedException {
        Startup.prepareProcess();
        boolean draws = arguments.length > 0 && DRAWING.contains(arguments[0]);
        System.exit(
                draws && FirstThread.mustRelaunch()
                        ? relaunch(arguments)
                        : Cli.run(new CommandLine(new ToolsMain()), arguments, ToolsMain::report));
    }

    private static int relaunch(String[] arguments) throws InterruptedException {
        try {
            return FirstThread.relaunch(ToolsMain.class, List.of(arguments));
        } catch (UserError failure) {
            report(failure);
            return Cli.FAILURE;
        }
    }

    private static void report(Throwable failure) {
        if (failure instanceof UserError) {
            System.err.println(PlainText.printable(String.valueOf(failure.getMessage())));
        } else {
            System.err.println("This is a bug in Sirocco. Please report it with the lines below.");
            failure.printStackTrace(System.err);
        }
    }
}
