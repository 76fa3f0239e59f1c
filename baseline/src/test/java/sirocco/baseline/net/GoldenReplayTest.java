package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;
import sirocco.net.replay.Rerun;

/**
 * A replay of each released format and logic version keeps playing to its last hash. Until the first release, record it
 * again after a change to logic, by running this test with {@code -Dsirocco.record=true}.
 */
class GoldenReplayTest {
    private static final Path FOLDER = Path.of("replays");

    @BeforeAll
    static void recordIfAskedTo() {
        if (Boolean.getBoolean("sirocco.record")) {
            MatchOptions options =
                    new MatchOptions(OptionalLong.of(1), MatchRules.unlimited(Mode.DOM), 12, Difficulty.HARD);
            Path file = FOLDER.resolve("format-1-logic-" + Config.LOGIC_VERSION + ".replay");
            ReplayFileTest.record(new Simulations().arena(null), options, 60 * Config.TICK_RATE, file);
        }
    }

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
