package sirocco.app.doctor;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.system.Home;
import sirocco.core.config.Preset;

/** Runs every check, whatever became of the ones before it. */
public final class Doctor {
    static final String REPORT_IT = "If that does not help, send us this report.";

    private static final Logger LOG = LoggerFactory.getLogger(Doctor.class);

    private final BiConsumer<String, Finding> listener;

    /** One trial. What it throws is its failure. */
    @FunctionalInterface
    interface Check {
        Finding run() throws IOException;
    }

    /** The listener hears each check's name and finding as soon as there is one. */
    public Doctor(BiConsumer<String, Finding> listener) {
        this.listener = listener;
    }

    /** Graphics come last, because a driver that crashes takes the process along. */
    public void examine(Home home, InetSocketAddress address, List<Preset> presets) {
        check("system", REPORT_IT, ComputerChecks::system);
        check("java", REPORT_IT, ComputerChecks::java);
        check(
                "home",
                "Make the folder writable and free some space, or name another with --home.",
                () -> ComputerChecks.home(home.root()));
        check("timer", REPORT_IT, ComputerChecks::timer);
        check(
                "port",
                "Only hosting needs it. Close the program that has the port, or host with another --port, above 1023,"
                        + " on an address of this computer.",
                () -> ComputerChecks.port(address));
        check(
                "sound",
                "Check that the system plays other sounds, and that no virus scanner blocks OpenAL. " + REPORT_IT,
                ComputerChecks::sound);
        try (GraphicsChecks graphics = new GraphicsChecks(presets)) {
            check("display", GraphicsChecks.FIND_A_DESKTOP, graphics::display);
            check("gpu", GraphicsChecks.UPDATE_THE_DRIVER, graphics::gpu);
            check("limits", GraphicsChecks.UPDATE_THE_DRIVER, graphics::limits);
            check("shaders", GraphicsChecks.UPDATE_THE_DRIVER, graphics::shaders);
            check("frame", GraphicsChecks.UPDATE_THE_DRIVER, graphics::frame);
        }
    }

    /** The remedy is for a check that throws. */
    void check(String name, String remedy, Check check) {
        Finding finding;
        try {
            finding = check.run();
        } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError failure) {
            LOG.debug("The check of {} failed", name, failure);
            finding = Finding.failed(cause(failure), remedy);
        }
        listener.accept(name, finding);
    }

    static String cause(Throwable failure) {
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString())
                .strip();
    }
}
