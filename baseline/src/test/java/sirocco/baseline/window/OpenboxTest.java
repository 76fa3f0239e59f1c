package sirocco.baseline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import sirocco.baseline.process.Eventually;
import sirocco.baseline.window.TestDesktop.Patch;

/** The window under an X11 window manager with a taskbar. */
@EnabledOnOs(OS.LINUX)
@Tag("display")
class OpenboxTest extends DesktopCases {
    @Override
    void start() throws IOException {
        desktop.startOpenbox();
    }

    @Override
    void toggleMaximised() {
        desktop.screen.run("wmctrl -r Sirocco -b toggle,maximized_vert,maximized_horz");
    }

    @Override
    void minimise(Patch window) {
        desktop.screen.act("getactivewindow windowminimize");
    }

    @Override
    void bringBack() {
        desktop.screen.run("wmctrl -a Sirocco");
    }

    @Override
    void resize(Patch window) {
        desktop.screen.run("wmctrl -r Sirocco -e 0,30,50,360,200");
    }

    @Override
    void switchWindows() {
        // Openbox misses an Alt that is let go before its list of windows is up, and then never switches.
        desktop.screen.act("keydown alt key Tab sleep 1 keyup alt");
    }

    @Test
    void aWindowThatIsTooLargeShrinksUntilItsTitleBarAndTheTaskbarShow() throws IOException {
        Files.writeString(folder.resolve("settings.json"), "{\"window\": {\"frame_cap\": 30}}");
        try (ProbeProcess game = new ProbeProcess(desktop.environment, folder, 0xff00ff)) {
            String size = game.ask("size");
            Patch window = Eventually.that(
                    "all of the window",
                    () -> desktop.patch(game.colour),
                    patch -> patch.size().equals(size));
            assertThat(window.y()).isGreaterThan(10);
            assertThat(window.y() + window.height()).isLessThan(TestDesktop.HEIGHT - 20);
            assertThat(window.width() / (double) window.height()).isBetween(1.77, 1.79);
        }
    }

    @Test
    void onADenseMonitorTheWindowIsAsLargeToTheEye() throws IOException {
        desktop.screen.run("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:144");
        awaitWindow(open("windowed", 0xff00ff), "480x270");
    }

    @Test
    void inAWaylandSessionTheWindowStillGoesThroughX11() throws IOException {
        desktop.environment.put("XDG_SESSION_TYPE", "wayland");
        desktop.environment.put("WAYLAND_DISPLAY", folder.resolve("absent").toString());
        ProbeProcess game = open("windowed", 0xff00ff);
        awaitWindow(game, "320x180");
        assertThat(game.ask("library")).startsWith("libGL");
    }
}
