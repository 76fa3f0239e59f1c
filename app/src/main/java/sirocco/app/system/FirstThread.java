package sirocco.app.system;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import sirocco.core.io.UserError;

/** macOS gives a window only to a process's first thread, which Java keeps for itself unless it is told otherwise. */
public final class FirstThread {
    private static final String FLAG = "-XstartOnFirstThread";

    /** Set in the second process, so that it never starts a third. */
    private static final String RELAUNCHED = "sirocco.relaunched";

    private FirstThread() {}

    public static boolean mustRelaunch() {
        return mustRelaunch(
                System.getProperties(), System.getenv(), ProcessHandle.current().pid());
    }

    static boolean mustRelaunch(Properties system, Map<String, String> environment, long pid) {
        // A packaged application has no java to start, and its launcher gives the flag.
        return OperatingSystem.named(system.getProperty("os.name", "")) == OperatingSystem.MAC_OS
                && !system.containsKey("jpackage.app-path")
                && !system.containsKey(RELAUNCHED)
                && !environment.containsKey("JAVA_STARTED_ON_FIRST_THREAD_" + pid);
    }

    /** Runs the same call in a new process on its first thread, and returns that process's exit status. */
    public static int relaunch(Class<?> main, List<String> arguments) throws InterruptedException {
        List<String> command = command(
                System.getProperties(), ManagementFactory.getRuntimeMXBean().getInputArguments(), main, arguments);
        try {
            Process game = new ProcessBuilder(command).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(game::destroy, "forward termination"));
            return game.waitFor();
        } catch (IOException failure) {
            throw new UserError("Cannot restart Java for macOS. Put " + FLAG + " before -jar in the command.", failure);
        }
    }

    /** The command that runs this program once more, on the thread that a window needs. */
    public static List<String> secondCopy(Class<?> main, List<String> arguments) {
        String launcher = System.getProperty("jpackage.app-path");
        if (launcher != null) {
            return Stream.concat(Stream.of(launcher), arguments.stream()).toList();
        }
        boolean mac = OperatingSystem.named(System.getProperty("os.name", "")) == OperatingSystem.MAC_OS;
        return command(System.getProperties(), List.of(), main, arguments).stream()
                .filter(word -> mac || !word.equals(FLAG))
                .toList();
    }

    static List<String> command(Properties system, List<String> javaFlags, Class<?> main, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(system.getProperty("java.home"), "bin", "java").toString());
        command.addAll(javaFlags);
        command.addAll(List.of(FLAG, "-D" + RELAUNCHED + "=true", "--enable-native-access=ALL-UNNAMED"));
        command.addAll(List.of("-cp", system.getProperty("java.class.path"), main.getName()));
        command.addAll(arguments);
        return command;
    }
}
