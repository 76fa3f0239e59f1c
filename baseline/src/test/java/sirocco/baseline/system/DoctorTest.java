package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Outcome;
import sirocco.baseline.process.VirtualScreen;

/** The packaged game's {@code doctor}, on a sound computer and on ones that Mesa and Java are told to spoil. */
@EnabledOnOs(OS.LINUX)
@Tag("display")
class DoctorTest {
    @TempDir
    Path home;

    @Test
    void withNoDisplayAndNoSoundDeviceItWarnsAndStillDraws() {
        JsonNode report = doctor(home, 0)
                .setting("ALSOFT_DRIVERS", "wave")
                .run()
                .expect(0)
                .json();

        assertThat(report.get("passed").asBoolean()).isTrue();
        assertThat(statuses(report))
                .containsAllEntriesOf(Map.of("display", "warning", "sound", "warning", "shaders", "ok", "frame", "ok"));
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void itCarriesOnThroughEveryFailure() throws IOException {
        try (DatagramSocket taken = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            JsonNode report = doctor(Files.createFile(home.resolve("a file")), taken.getLocalPort())
                    .with("-Xmx100m", "-Dorg.lwjgl.openal.libname=" + home.resolve("absent.so"))
                    .setting("WAYLAND_DISPLAY", home.resolve("absent"))
                    .setting("MESA_GL_VERSION_OVERRIDE", "3.3")
                    .run()
                    .expect(1)
                    .json();

            assertThat(report.get("passed").asBoolean()).isFalse();
            assertThat(String.join(
                            " ",
                            statuses(report).entrySet().stream()
                                    .map(Object::toString)
                                    .toList()))
                    .isEqualTo("system=ok java=failed home=failed timer=ok port=failed sound=failed display=failed"
                            + " gpu=failed limits=skipped shaders=skipped frame=skipped");
        }
    }

    @Test
    void aShaderThatDoesNotCompileIsNamedInTheText() throws IOException {
        try (VirtualScreen screen = new VirtualScreen(480, 270)) {
            Outcome outcome = Jar.game("doctor", "--home", home, "--bind", "127.0.0.1", "--port", 0)
                    .setting("DISPLAY", screen.display())
                    .setting("MESA_GL_VERSION_OVERRIDE", "4.1")
                    .setting("MESA_GLSL_VERSION_OVERRIDE", "330")
                    .setting("MESA_SHADER_CACHE_DISABLE", "true")
                    .run()
                    .expect(1);

            assertThat(outcome.out())
                    .containsPattern("ok +sound +a tone played")
                    .containsPattern("ok +display +X11; .*480x270")
                    .containsPattern("failed +shaders +low: \\S+\\.glsl does not compile")
                    .contains("ultra: ", "Remedy: Install the newest driver", "Failed: shaders.");
        }
    }

    @Test
    void aDriverThatDrawsNothingFailsTheFrame() {
        JsonNode report =
                doctor(home, 0).setting("LP_NO_RAST", "1").run().expect(1).json();

        assertThat(statuses(report)).containsEntry("shaders", "ok").containsEntry("frame", "failed");
    }

    @Test
    @Tag("soak")
    void everyPresetPasses() {
        Outcome outcome = Jar.game("doctor", "--home", home, "--bind", "127.0.0.1", "--port", 0)
                .run()
                .expect(0);

        assertThat(outcome.out()).contains("look right on low, medium, high, ultra", "No check failed.");
    }

    private static Jar doctor(Path home, int port) {
        return Jar.game("doctor", "--home", home, "--bind", "127.0.0.1", "--port", port, "--preset", "low", "--json");
    }

    /** Also holds each warning and failure to having a remedy. */
    private static Map<String, String> statuses(JsonNode report) {
        Map<String, String> statuses = new LinkedHashMap<>();
        for (JsonNode check : report.get("checks")) {
            String status = check.get("status").asText();
            assertThat(check.has("remedy")).as("%s", check).isEqualTo(status.matches("warning|failed"));
            statuses.put(check.get("name").asText(), status);
        }
        return statuses;
    }
}
