package sirocco.baseline.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import sirocco.core.image.Image;

/** An X server of the test's own, a hand at its keyboard and mouse, and an eye on its screen. */
public final class VirtualScreen implements AutoCloseable {
    private final int width;
    private final int height;
    private final Path folder = Files.createTempDirectory("sirocco-screen");
    private final Process server;
    private final String display;

    public VirtualScreen(int width, int height) throws IOException {
        this.width = width;
        this.height = height;
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-fbdir",
                        folder.toString(),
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
    public void act(String commands) {
        run("xdotool " + commands);
    }

    /** Runs a program on this screen, and returns what it printed. */
    public String run(String command) {
        ProcessBuilder builder = new ProcessBuilder(command.split(" ")).redirectErrorStream(true);
        builder.environment().put("DISPLAY", display);
        try {
            Process process = builder.start();
            String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue()).as(said).isZero();
            return said;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** What the screen shows. Xvfb keeps it in a file, whose pixels follow a header. */
    public Image picture() {
        try {
            byte[] dump = Files.readAllBytes(folder.resolve("Xvfb_screen0"));
            ByteBuffer pixels = ByteBuffer.wrap(dump).order(ByteOrder.LITTLE_ENDIAN);
            pixels.position(dump.length - Integer.BYTES * width * height);
            Image picture = Image.filled(width, height, 0);
            for (int i = 0; i < width * height; i++) {
                picture.set(i % width, i / width, pixels.getInt() | 0xff000000);
            }
            return picture;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() throws IOException {
        server.destroy();
        server.onExit().join();
        Files.delete(folder);
    }
}
