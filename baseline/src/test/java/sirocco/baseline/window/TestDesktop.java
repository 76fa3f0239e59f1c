package sirocco.baseline.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import sirocco.baseline.process.Eventually;
import sirocco.baseline.process.VirtualScreen;
import sirocco.core.image.Image;

/** A desktop with a taskbar, on a virtual screen of the test's own. */
final class TestDesktop implements AutoCloseable {
    static final int WIDTH = 800;
    static final int HEIGHT = 450;
    static final Patch WHOLE_SCREEN = new Patch(0, 0, WIDTH, HEIGHT);

    /** Those that would lead a program to the desktop of whoever runs the tests. */
    static final List<String> VARIABLES =
            List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "DBUS_SESSION_BUS_ADDRESS");

    final VirtualScreen screen = new VirtualScreen(WIDTH, HEIGHT);

    /** What a program needs to open a window here. */
    final Map<String, String> environment = new HashMap<>();

    private final Path folder;
    private final Deque<Process> programs = new ArrayDeque<>();

    /** The bounds of the pixels of one colour. */
    record Patch(int x, int y, int width, int height) {
        static final Patch NONE = new Patch(0, 0, 0, 0);

        String size() {
            return width + "x" + height;
        }
    }

    TestDesktop(Path folder) throws IOException {
        this.folder = Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }

    void startOpenbox() throws IOException {
        start("openbox", "--sm-disable");
        Eventually.that("Openbox", () -> screen.run("xprop -root"), properties -> properties.contains("_NET_WORKAREA"));
        start("tint2");
        Eventually.that(
                "the taskbar",
                () -> screen.run("xprop -root _NET_WORKAREA"),
                area -> !area.contains(WIDTH + ", " + HEIGHT));
        environment.put("DISPLAY", screen.display());
    }

    /** With its default settings, but for the animations and the wallpaper. */
    void startWeston(String backend) throws IOException {
        Path settings = Files.writeString(folder.resolve("weston.ini"), """
                [shell]
                startup-animation=none
                close-animation=none
                background-color=0xff204060
                """);
        start(
                "weston",
                "--backend=" + backend + "-backend.so",
                "--use-pixman",
                "--socket=wayland",
                "--idle-time=0",
                "--width=" + WIDTH,
                "--height=" + HEIGHT,
                "--config=" + settings);
        Eventually.equal("Weston's socket", () -> Files.exists(folder.resolve("wayland")), true);
        environment.putAll(Map.of(
                "WAYLAND_DISPLAY", "wayland", "XDG_SESSION_TYPE", "wayland", "XDG_RUNTIME_DIR", folder.toString()));
    }

    Patch patch(int colour) {
        int[] pixels = screen.picture().pixels();
        int[] found = IntStream.range(0, pixels.length)
                .filter(i -> (pixels[i] & 0xffffff) == colour)
                .toArray();
        if (found.length == 0) {
            return Patch.NONE;
        }
        int left = Arrays.stream(found).map(i -> i % WIDTH).min().orElseThrow();
        int right = Arrays.stream(found).map(i -> i % WIDTH).max().orElseThrow();
        int top = found[0] / WIDTH;
        return new Patch(left, top, right - left + 1, found[found.length - 1] / WIDTH - top + 1);
    }

    /** The share of the screen that still looks as it did. */
    double unchangedSince(Image before) {
        int[] now = screen.picture().pixels();
        return IntStream.range(0, now.length)
                        .filter(i -> now[i] == before.pixels()[i])
                        .count()
                / (double) now.length;
    }

    private void start(String... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeAll(VARIABLES);
        builder.environment().put("DISPLAY", screen.display());
        for (String variable : List.of("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")) {
            builder.environment().put(variable, folder.toString());
        }
        programs.push(builder.start());
    }

    @Override
    public void close() throws IOException {
        for (Process program : programs) {
            List<ProcessHandle> children = program.descendants().toList();
            program.destroyForcibly().onExit().join();
            children.forEach(ProcessHandle::destroyForcibly);
        }
        screen.close();
    }
}
