package sirocco.baseline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import sirocco.baseline.process.VirtualScreen;

/** The window against a real X server, with real key and mouse events. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GlfwWindowTest {
    /** X's number for the key that a US keyboard calls W. */
    private static final int W_PLACE = 25;

    private VirtualScreen screen;
    private Process probe;

    @BeforeEach
    void startScreen() throws IOException {
        screen = new VirtualScreen(640, 480);
    }

    @AfterEach
    void stop() {
        probe.destroy();
        probe.onExit().join();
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
        assertThat(ask("cap")).isEqualTo("z");
        screen.act("keydown " + W_PLACE + " mousedown 1");
        await("keys", "[W, MOUSE_LEFT] focused true");
        screen.act("search --name Sirocco windowunmap");
        await("keys", "[] focused false");
    }

    @Test
    void theMouseTheClipboardAndTheWindowsModeWork() throws Exception {
        open();
        await("size", "320x180");
        await("mouse", "0.0 0.0");
        screen.act("mousemove_relative 2000 30");
        await("mouse", "2000.0 30.0");
        assertThat(ask("clipboard")).isEqualTo("10.0.0.7:28120");
        ask("borderless");
        await("size", "640x480");
    }

    private void open() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), WindowProbe.class.getName())
                .redirectErrorStream(true);
        builder.environment().put("DISPLAY", screen.display());
        probe = builder.start();
    }

    /** Events reach the window in their own time, so it is asked until it has them. */
    private void await(String question, String wanted) throws IOException {
        String answer = ask(question);
        for (int tries = 0; tries < 200 && !answer.equals(wanted); tries++) {
            answer = ask(question);
        }
        assertThat(answer).isEqualTo(wanted);
    }

    private String ask(String question) throws IOException {
        probe.outputWriter().append(question).append('\n').flush();
        StringBuilder noise = new StringBuilder();
        for (String line = probe.inputReader().readLine();
                line != null;
                line = probe.inputReader().readLine()) {
            if (line.startsWith("= ")) {
                return line.substring(2);
            }
            noise.append(line).append('\n');
        }
        throw new AssertionError("The window's process ended:\n" + noise);
    }
}
