package sirocco.baseline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The window on a Wayland desktop that has no keyboard and no mouse. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("display")
class HeadlessWestonTest {
    @Test
    void itRunsWithNoKeyNamesAndNoClipboard(@TempDir Path runtime, @TempDir Path home) throws IOException {
        try (TestDesktop desktop = new TestDesktop(runtime)) {
            desktop.startWeston("headless");
            try (ProbeProcess game = new ProbeProcess(desktop.environment, ProbeProcess.home(home, "fullscreen"), 0)) {
                game.await("size", TestDesktop.WHOLE_SCREEN.size());
                assertThat(game.ask("cap")).isEqualTo("null");
                assertThat(game.ask("clipboard")).isEmpty();
                game.ask("capture");
                assertThat(game.ask("keys")).isEqualTo("[] focused false");
            }
        }
    }
}
