package sirocco.app.command;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.cli.Cli;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.Output;
import sirocco.app.doctor.Doctor;
import sirocco.app.doctor.Finding;
import sirocco.app.system.FirstThread;
import sirocco.app.system.Home;
import sirocco.app.system.Natives;
import sirocco.core.config.Preset;
import sirocco.core.session.Hosting;

/** Prints each finding as it comes, so that a driver that crashes still leaves a report up to there. */
@Command(name = "doctor", description = "Checks this computer, and prints a report to attach to a bug.")
final class DoctorCommand implements Callable<Integer> {
    private static final String COLUMNS = "%-8s %-8s ";
    private static final String NEXT_LINE = "\n" + String.format(Locale.ROOT, COLUMNS, "", "");

    @Option(
            names = "--home",
            paramLabel = "DIR",
            description = "The home folder to try. Default: the system's usual place.")
    private @Nullable Path folder;

    @Option(
            names = "--port",
            paramLabel = "P",
            converter = FlagConverters.Port.class,
            description = "The UDP port to try. Default: ${DEFAULT-VALUE}.")
    private int port = Hosting.DEFAULT_PORT;

    @Option(names = "--bind", paramLabel = "ADDR", description = "The address to try it on. Default: every interface.")
    private @Nullable String bind;

    @Option(names = "--preset", paramLabel = "P", description = "Try only this preset's shaders. Default: all four.")
    private @Nullable Preset preset;

    @Mixin
    Output output = new Output();

    private final Launch launch;
    private final List<Entry> checks = new ArrayList<>();

    private record Entry(
            String name,
            String status,
            String detail,
            @Nullable String remedy) {}

    private record Report(boolean passed, List<Entry> checks) {}

    DoctorCommand(Launch launch) {
        this.launch = launch;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (FirstThread.mustRelaunch()) {
            return launch.relaunchOnFirstThread();
        }
        Home home = folder == null ? Home.usual() : new Home(folder);
        Natives.prepare(home);
        new Doctor(this::note)
                .examine(
                        home,
                        bind == null ? new InetSocketAddress(port) : new InetSocketAddress(bind, port),
                        preset == null ? List.of(Preset.values()) : List.of(preset));
        List<String> failed = checks.stream()
                .filter(check -> check.status().equals(Finding.Status.FAILED.word()))
                .map(Entry::name)
                .toList();
        output.print(
                new Report(failed.isEmpty(), checks),
                failed.isEmpty() ? "No check failed." : "Failed: " + String.join(", ", failed) + ".");
        return failed.isEmpty() ? Cli.SUCCESS : Cli.FAILURE;
    }

    private void note(String name, Finding finding) {
        checks.add(new Entry(name, finding.status().word(), finding.detail(), finding.remedy()));
        String text = finding.detail() + (finding.remedy() == null ? "" : "\nRemedy: " + finding.remedy());
        output.printPart(
                String.format(Locale.ROOT, COLUMNS, finding.status().word(), name) + text.replace("\n", NEXT_LINE));
    }
}
