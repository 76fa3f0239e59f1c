package sirocco.app.command;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.cli.Cli;
import sirocco.app.system.CrashReport;
import sirocco.app.system.FirstThread;
import sirocco.app.system.Home;
import sirocco.app.system.LogFile;
import sirocco.app.system.Termination;
import sirocco.core.io.UserError;
import sirocco.render.window.MessageBox;

/** What lasts as long as the process does: how it was called, its signals, and how it reports a failure. */
public final class Launch {
    private static final Logger LOG = LoggerFactory.getLogger(Launch.class);

    final Termination termination = new Termination();
    final CrashReport crashReport = new CrashReport();

    private final Class<?> main;
    private final List<String> arguments;
    private volatile @Nullable Home home;

    /** Whether the player may have no terminal to read a failure in. */
    private volatile boolean graphical;

    public Launch(Class<?> main, List<String> arguments) {
        this.main = main;
        this.arguments = arguments;
    }

    /** Tells the player of a failure: a mistake in one line, a bug with a report. */
    public void report(Throwable failure) {
        boolean mistake = failure instanceof UserError;
        String message = mistake
                ? String.valueOf(failure.getMessage())
                : crashReport.write(Objects.requireNonNullElseGet(home, Home::usual), failure);
        LOG.error("{}", message, failure);
        if (graphical) {
            MessageBox.show(mistake ? "Sirocco cannot start" : "Sirocco crashed", message);
        }
    }

    public void exit(int status) {
        termination.exit(status);
    }

    /** From here on there is a log file, a signal ends the run cleanly, and a thread that dies ends it with a report. */
    void begin(Home folder) {
        home = folder;
        termination.install();
        LogFile.open(folder);
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            report(failure);
            exit(Cli.FAILURE);
        });
    }

    void reportInABox() {
        graphical = true;
    }

    int relaunchOnFirstThread() throws InterruptedException {
        return FirstThread.relaunch(main, arguments);
    }
}
