package sirocco.baseline.window;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import sirocco.baseline.process.Eventually;
import sirocco.baseline.process.Jar;

/** A {@link WindowProbe} in a process of its own, on the packaged jar's classes and natives. */
final class ProbeProcess implements AutoCloseable {
    final int colour;

    private final Process process;
    private final StringBuilder log = new StringBuilder();

    ProbeProcess(Map<String, String> desktop, Path home, int colour) throws IOException {
        this.colour = colour;
        String probe = WindowProbe.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath();
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:ErrorFile=" + home.resolve("crash.log"),
                        "-cp",
                        Jar.GAME + File.pathSeparator + probe,
                        WindowProbe.class.getName(),
                        home.toString(),
                        String.valueOf(colour))
                .redirectErrorStream(true);
        builder.environment().keySet().removeAll(TestDesktop.VARIABLES);
        builder.environment().putAll(desktop);
        process = builder.start();
    }

    /** Saves settings for a window of 320 by 180 in this mode, with a cap that leaves the processor idle. */
    static Path home(Path folder, String mode) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve("settings.json"), """
                {"version": 1, "graphics": {"preset": "low"},
                 "window": {"mode": "%s", "width": 320, "height": 180, "frame_cap": 30}}
                """.formatted(mode));
        return folder;
    }

    /** Events reach the window in their own time, so it is asked until it has them. */
    void await(String question, String wanted) {
        Eventually.equal(question, () -> ask(question), wanted);
    }

    String ask(String question) {
        try {
            process.outputWriter().append(question).append('\n').flush();
        } catch (IOException ended) {
            log.append(ended).append('\n');
        }
        try {
            for (String line = process.inputReader().readLine();
                    line != null;
                    line = process.inputReader().readLine()) {
                if (line.startsWith("= ")) {
                    return line.substring(2);
                }
                log.append(line).append('\n');
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        throw new AssertionError("The window's process ended:\n" + log);
    }

    /** All that it printed besides its answers, up to the last of them. */
    String log() {
        return log.toString();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
