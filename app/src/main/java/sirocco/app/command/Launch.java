package sirocco.app.command;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import sirocco.app.cli.Cli;
import sirocco.app.cli.StandardOutput;
import sirocco.app.log.LogFile;
import sirocco.app.log.LogQueues;
import sirocco.app.system.CrashReport;
import sirocco.app.system.FirstThread;
import sirocco.app.system.Home;
import sirocco.app.system.Termination;
import sirocco.core.io.UserError;
import sirocco.render.window.MessageBox;

/** What lasts as long as the process does: how it was called, its signals, and how it reports a failure. */
public final class Launch {
    static final Duration FOREVER = Duration.ofNanos(Long.MAX_VALUE);

    private static final Logger LOG = LoggerFactory.getLogger(Launch.class);

    /** An end takes a fraction of a second. On a busy computer a late summary is still better than none. */
    private static final Duration TIME_TO_SAVE = Duration.ofSeconds(10);

    final Termination termination = new Termination(LogQueues::close);
    final CrashReport crashReport = new CrashReport();

    private final Class<?> main;
    private final List<String> arguments;
    private final StandardOutput answer;
    private volatile @Nullable Home home;

    private volatile boolean loaded;
    private volatile Runnable endedWhileLoading = () -> {};

    /** Whether the player may have no terminal to read a failure in. */
    private volatile boolean graphical;

    /** From here on a signal ends the run cleanly. */
    public Launch(Class<?> main, List<String> arguments) {
        this.main = main;
        this.arguments = arguments;
        this.answer = new StandardOutput(System.out, arguments);
        termination.install(this::abandon);
    }

    /** Runs the command, and ends the process with its status. */
    public void run(CommandLine line) {
        termination.exit(Cli.run(line, arguments, answer, this::report));
    }

    /**
     * From here on there is a log file, and a thread that dies ends the run with a report.
     *
     * @param nothingPlayed the result, should a signal end the run while it loads
     */
    void begin(Home folder, Object nothingPlayed) {
        home = folder;
        answer.prepareEmpty(nothingPlayed);
        LogFile.open(folder);
        LogQueues.open();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            report(failure);
            answer.fail(failure.toString());
            termination.exit(Cli.FAILURE);
        });
    }

    /** From here on there is a replay to finish and a summary to print. */
    void loaded() {
        loaded = true;
        termination.allow(TIME_TO_SAVE);
    }

    /** Runs this if a signal ends the process before it has loaded. */
    void whenEndedWhileLoading(Runnable action) {
        endedWhileLoading = action;
    }

    void reportInABox() {
        graphical = true;
    }

    List<String> secondCopy(List<String> otherArguments) {
        return FirstThread.secondCopy(main, otherArguments);
    }

    int relaunchOnFirstThread() throws InterruptedException {
        termination.allow(FOREVER);
        return FirstThread.relaunch(main, arguments);
    }

    /** Tells the player of a failure: a mistake in one line, a bug with a report. */
    private void report(Throwable failure) {
        boolean mistake = failure instanceof UserError;
        String message = mistake
                ? String.valueOf(failure.getMessage())
                : crashReport.write(Objects.requireNonNullElseGet(home, Home::usual), failure);
        LOG.error("{}", message, failure);
        if (graphical) {
            MessageBox.show(mistake ? "Sirocco cannot start" : "Sirocco crashed", message);
        }
    }

    private int abandon() {
        if (!loaded) {
            LOG.info("Ended while loading");
            endedWhileLoading.run();
            answer.giveEmpty();
            return Cli.SUCCESS;
        }
        String error = "Sirocco did not answer the signal, and was ended. The replay plays up to its last second.";
        LOG.error(error);
        answer.fail(error);
        return Cli.FAILURE;
    }
}
