package sirocco.app.admin;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.match.Difficulty;
import sirocco.core.match.Mode;
import sirocco.core.session.WeaponUse;
import sirocco.net.match.Summary;

class ResultsFolderTest {
    private static final Path SAMPLE = Path.of("src/test/resources/sirocco/app/admin/result-v1.json");

    @TempDir
    Path folder;

    @Test
    void aResultHasEveryFieldOfTheSampleOfFormat1() throws IOException {
        try (ResultsFolder results = new ResultsFolder(folder, () -> {})) {
            results.ended(2, 0, sampledMatch(), true);
        }

        ObjectNode written;
        try (Stream<Path> files = Files.list(folder)) {
            written = read(files.findFirst().orElseThrow());
        }
        ObjectNode sample = read(SAMPLE);
        assertThat(written.remove("ended").asText()).matches("[0-9-]{10}T[0-9:]{8}Z");
        sample.remove("ended");
        assertThat(written.properties()).containsAll(sample.properties());
    }

    private static Summary sampledMatch() {
        Summary.Player ada = new Summary.Player(
                "Ada",
                0,
                false,
                325,
                3,
                1,
                88,
                21,
                540,
                212.5,
                new TreeMap<>(Map.of(40107, 2)),
                new TreeMap<>(Map.of(1001, new WeaponUse(88, 21, 3, 1))));
        return new Summary(
                7,
                Mode.TDM,
                "market",
                List.of(Difficulty.NORMAL, Difficulty.HARD),
                7200,
                0x1f3c0a51d2e4b678L,
                null,
                new Summary.Result(0, List.of(75, 61), 1),
                new Summary.FixtureCounts(31, 12),
                List.of(ada),
                null);
    }

    private static ObjectNode read(Path file) throws IOException {
        return new ObjectMapper().readValue(file.toFile(), ObjectNode.class);
    }
}
