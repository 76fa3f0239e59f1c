package sirocco.baseline.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** An X server of the test's own, and a hand at its keyboard and mouse. */
public final class VirtualScreen implements AutoCloseable {
    private final Process server;
    private final String display;

    public VirtualScreen(int width, int height) throws IOException {
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-screen",
                        "0",
                        width + "x" + height + "x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + Objects.requireNonNull(server.inputReader().readLine(), "Xvfb did not start");
    }

    public String display() {
        return display;
    }

    /** Runs a line of {@code xdotool} commands. */
    public void act(String commands) throws IOException, InterruptedException {
        ProcessBuilder hand = new ProcessBuilder(("xdotool " + commands).split(" ")).redirectErrorStream(true);
        hand.environment().put("DISPLAY", display);
        Process process = hand.start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
