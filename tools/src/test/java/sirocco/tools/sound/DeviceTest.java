package sirocco.tools.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Devices that are missing, go and come back. The device is OpenAL's own file writer, on a named pipe: it cannot be
 * opened while its folder is missing, and is unplugged when the pipe's reader leaves.
 */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DeviceTest {
    private @Nullable Process jukebox;

    @AfterEach
    void endIt() {
        Objects.requireNonNull(jukebox).destroyForcibly();
    }

    @Test
    void withNoDeviceItSaysSoInOneLineAndNothingElse(@TempDir Path folder) throws Exception {
        Path noCards = Files.createFile(folder.resolve("alsa.conf"));
        Process process = start(Map.of("ALSOFT_DRIVERS", "alsa", "ALSA_CONFIG_PATH", noCards.toString()));
        try (BufferedReader log = process.errorReader(StandardCharsets.UTF_8)) {
            assertThat(log.readLine()).contains("No audio device was found, so the game is silent");
            // Long enough for it to have looked again.
            assertThat(process.waitFor(1500, TimeUnit.MILLISECONDS)).isFalse();
            process.getOutputStream().close();
            assertThat(log.lines()).isEmpty();
        }
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void soundComesWhenADeviceIsPluggedInAndAgainAfterItWasUnplugged(@TempDir Path folder) throws Exception {
        Path socket = folder.resolve("socket");
        Path drawer = Files.createDirectory(folder.resolve("drawer"));
        Path pipe = socket.resolve("speaker");
        assertThat(new ProcessBuilder("mkfifo", drawer.resolve("speaker").toString())
                        .start()
                        .waitFor())
                .isZero();
        Path settings = Files.writeString(folder.resolve("alsoft.conf"), "[wave]\nfile = " + pipe + "\n");
        Process process = start(Map.of("ALSOFT_DRIVERS", "wave", "ALSOFT_CONF", settings.toString()));
        try (BufferedReader log = process.errorReader(StandardCharsets.UTF_8)) {
            assertThat(log.readLine()).contains("No audio device was found");
            for (int round = 0; round < 2; round++) {
                Files.move(drawer, socket);
                try (InputStream speaker = new BufferedInputStream(new FileInputStream(pipe.toFile()))) {
                    awaitSound(speaker);
                    Files.move(socket, drawer);
                }
                assertThat(log.readLine()).contains("Playing sound on");
                assertThat(log.readLine()).contains("The audio device is gone");
            }
            process.getOutputStream().close();
            assertThat(log.lines()).isEmpty();
        }
        assertThat(process.waitFor()).isZero();
    }

    /** Silence, and a header, are nearly all zeros. */
    private static void awaitSound(InputStream speaker) throws IOException {
        byte[] block;
        int sounding;
        do {
            block = speaker.readNBytes(16_384);
            assertThat(block).as("what the device was sent").isNotEmpty();
            sounding = 0;
            for (byte value : block) {
                sounding += value == 0 ? 0 : 1;
            }
        } while (sounding < block.length / 2);
    }

    private Process start(Map<String, String> environment) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Jukebox.class.getName());
        builder.environment().keySet().removeAll(List.of("ALSOFT_LOGLEVEL", "JAVA_TOOL_OPTIONS"));
        builder.environment().putAll(environment);
        jukebox = builder.start();
        return jukebox;
    }
}
