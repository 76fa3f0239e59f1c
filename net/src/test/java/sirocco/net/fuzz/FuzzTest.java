package sirocco.net.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random, truncated, oversized and replayed datagrams, levels and commands never crash or stall a match, or grow memory. */
class FuzzTest {
    @TempDir
    Path scratch;

    @Test
    void aShortSeededRunFindsNothing() throws IOException, InterruptedException {
        fuzz(20_000);
    }

    @Test
    @Tag("soak")
    void aLongRunFindsNothing() throws IOException, InterruptedException {
        fuzz(500_000);
    }

    @Test
    void aShortSeededRunOfLevelsFindsNothing() throws IOException, InterruptedException {
        fuzzLevels(5_000);
    }

    @Test
    @Tag("soak")
    void aLongRunOfLevelsFindsNothing() throws IOException, InterruptedException {
        fuzzLevels(300_000);
    }

    @Test
    void aShortSeededRunOfAdminCommandsFindsNothing() throws IOException, InterruptedException {
        fuzzCommands(5_000);
    }

    @Test
    @Tag("soak")
    void aLongRunOfAdminCommandsFindsNothing() throws IOException, InterruptedException {
        fuzzCommands(300_000);
    }

    private void fuzzCommands(int runs) throws IOException, InterruptedException {
        assertThat(jazzer(AdminFuzzTarget.class, "sirocco.net.admin.**", runs))
                .containsPattern("Read [1-9]\\d+ commands and refused [1-9]\\d+");
    }

    private void fuzz(int runs) throws IOException, InterruptedException {
        assertThat(jazzer(FuzzTarget.class, "sirocco.net.**", runs)).contains("The match played on");
    }

    private void fuzzLevels(int runs) throws IOException, InterruptedException {
        assertThat(jazzer(LevelFuzzTarget.class, "sirocco.core.level.**", runs))
                .containsPattern("Read [1-9]\\d+ levels and refused [1-9]\\d+");
    }

    /** Jazzer instruments classes as they load, so it gets a process of its own. Gives the end of its log. */
    private String jazzer(Class<?> target, String watched, int runs) throws IOException, InterruptedException {
        Process jazzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + target.getName(),
                        "--instrumentation_includes=" + watched,
                        "--custom_hook_includes=" + watched,
                        "-seed=1",
                        "-runs=" + runs,
                        "-max_len=1500",
                        "-len_control=10")
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .start();
        String log = new String(jazzer.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String end = log.substring(Math.max(0, log.length() - 4000));

        assertThat(jazzer.waitFor()).as(end).isZero();
        assertThat(end).contains("Done " + runs + " runs");
        return end;
    }
}
