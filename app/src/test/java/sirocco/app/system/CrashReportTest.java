package sirocco.app.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashReportTest {
    @Test
    void theReportHoldsTheGpuTheReplayAndTheTraceAndThePlayerIsToldWhere(@TempDir Path root) throws IOException {
        CrashReport report = new CrashReport();
        report.note("GPU and driver", () -> "Voodoo 2");
        report.note("Replay", () -> "last.replay");
        report.note("Broken", () -> List.of().get(1));

        String message = report.write(new Home(root), new IllegalStateException("boom"));

        Path file = Path.of(message.substring(message.indexOf(root.toString())));
        assertThat(Files.readString(file))
                .contains(
                        "GPU and driver: Voodoo 2",
                        "Replay: last.replay",
                        "Broken: unknown",
                        "boom",
                        "at sirocco.app.system.CrashReportTest");
    }
}
