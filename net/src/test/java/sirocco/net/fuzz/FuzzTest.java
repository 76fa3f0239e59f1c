package sirocco.net.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random, truncated, oversized and replayed datagrams never crash or stall a match, or grow memory. */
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

    /** Jazzer instruments classes as they load, so it gets a process of its own. */
    private void fuzz(int runs) throws IOException, InterruptedException {
        Process jazzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + FuzzTarget.class.getName(),
                        "--instrumentation_includes=sirocco.net.**",
                        "--custom_hook_includes=sirocco.net.**",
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
        assertThat(end).contains("Done " + runs + " runs", "The match played on");
    }
}
