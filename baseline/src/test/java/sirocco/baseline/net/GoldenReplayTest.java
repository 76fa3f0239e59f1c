package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.core.config.Config;
import sirocco.net.replay.Rerun;

/**
 * A replay of each released format and logic version keeps playing to its last hash. docs/replays.md has the command that
 * records one.
 */
class GoldenReplayTest {
    private static final Path FOLDER = Path.of("replays");

    static List<Path> goldens() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("goldens")
    void itPlaysToItsLastHash(Path file) {
        Rerun rerun = ReplayFileTest.verify(file);

        assertThat(rerun.fault()).isEmpty();
        assertThat(rerun.state().tick()).isEqualTo(60 * Config.TICK_RATE);
        assertThat(rerun.summary().players())
                .anyMatch(player -> player.kills() > 0)
                .anyMatch(player -> !player.casts().isEmpty());
    }
}
