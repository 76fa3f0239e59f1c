package sirocco.baseline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Running;
import sirocco.baseline.process.VirtualScreen;

/** Starts of the packaged game that end while it loads, one after another in one home. */
@EnabledOnOs(OS.LINUX)
@Tag("display")
class SafeStartTest {
    private static final String SETTINGS = """
            {"window": {"mode": "fullscreen", "width": 320, "height": 180}, "graphics": {"preset": "ultra"}}
            """;
    private static final String PRESET = "on the (\\w+) preset";

    @TempDir
    Path home;

    @Test
    void onlyADeathMakesTheNextStartSafeAndTheSettingsStay() throws IOException {
        Path settings = Files.writeString(home.resolve("settings.json"), SETTINGS);
        try (VirtualScreen screen = new VirtualScreen(480, 270)) {
            menu(screen).setting("MESA_GL_VERSION_OVERRIDE", "3.3").run().expect(1);
            try (Running killed = menu(screen).start()) {
                assertThat(killed.awaitLog(PRESET).group(1))
                        .as("after a refusal")
                        .isEqualTo("ultra");
                try (Running beside = menu(screen).start()) {
                    assertThat(beside.awaitLog(PRESET).group(1))
                            .as("beside another")
                            .isEqualTo("ultra");
                    beside.terminate().finish().expect(0);
                }
            }
            try (Running safe = menu(screen).start()) {
                assertThat(safe.awaitLog("Drawing with .*" + PRESET).group(1)).isEqualTo("low");
                assertThat(screen.run("xwininfo -name Sirocco")).contains("Width: 320");
                assertThat(safe.terminate().finish().expect(0).err()).contains("The last start ended before");
            }
            try (Running usual = menu(screen).start()) {
                assertThat(usual.awaitLog(PRESET).group(1))
                        .as("after a clean quit")
                        .isEqualTo("ultra");
            }
        }
        assertThat(settings).hasContent(SETTINGS);
    }

    private Jar menu(VirtualScreen screen) {
        return Jar.game("menu", "--home", home).with("-XX:TieredStopAtLevel=1").setting("DISPLAY", screen.display());
    }
}
