package sirocco.baseline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.VirtualScreen;

/** The window against a real X server, with real key and mouse events. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("display")
class GlfwWindowTest {
    /** X's number for the key that a US keyboard calls W. */
    private static final int W_PLACE = 25;

    private VirtualScreen screen;
    private ProbeProcess probe;

    @TempDir
    Path home;

    @BeforeEach
    void startScreen() throws IOException {
        screen = new VirtualScreen(640, 480);
    }

    @AfterEach
    void stop() throws IOException {
        probe.close();
        screen.close();
    }

    @Test
    void onAzertyKeysKeepTheirPlaceAndLosingTheFocusLetsThemGo() throws Exception {
        screen.act("key a");
        assertThat(new ProcessBuilder("setxkbmap", "-display", screen.display(), "fr")
                        .start()
                        .waitFor())
                .isZero();
        open();
        assertThat(probe.ask("cap")).isEqualTo("z");
        screen.act("keydown " + W_PLACE + " mousedown 1");
        probe.await("keys", "[W, MOUSE_LEFT] focused true");
        screen.act("search --name Sirocco windowunmap");
        probe.await("keys", "[] focused false");
    }

    @Test
    void theMouseTheClipboardAndTheWindowsModeWork() throws Exception {
        open();
        probe.await("size", "320x180");
        probe.await("mouse", "0.0 0.0");
        screen.act("mousemove_relative 2000 30");
        probe.await("mouse", "2000.0 30.0");
        assertThat(probe.ask("clipboard")).isEqualTo("10.0.0.7:28120");
        screen.act("key F11");
        probe.await("size", "640x480");
    }

    private void open() throws IOException {
        probe = new ProbeProcess(Map.of("DISPLAY", screen.display()), ProbeProcess.home(home, "windowed"), 0);
        probe.ask("capture");
    }
}
