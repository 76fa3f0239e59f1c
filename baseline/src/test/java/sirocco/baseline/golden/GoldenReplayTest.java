package sirocco.baseline.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.baseline.golden.Observations.JSON;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Released replays verify, play, seek and review as they did in their release, whose results are stored beside them.
 * docs/testing.md says what they cover, and how to add one.
 */
class GoldenReplayTest {
    private static final Path FOLDER = Path.of("replays");

    @TempDir
    Path scratch;

    /** A replay that is deleted leaves its results behind, and so still fails. */
    static List<Path> goldens() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.filter(file -> file.getFileName().toString().startsWith("format-"))
                    .map(file -> withExtension(file, ".replay"))
                    .distinct()
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("goldens")
    void itIsUntouched(Path replay) throws Exception {
        assertThat(sha256(replay)).isEqualTo(stored(replay).path("sha256").asText());
    }

    @ParameterizedTest
    @MethodSource("goldens")
    void itVerifies(Path replay) throws Exception {
        assertAsStored(replay, "verify", Observations.verify(replay));
    }

    @ParameterizedTest
    @MethodSource("goldens")
    void itPlaysAndSeeks(Path replay) throws Exception {
        assertAsStored(replay, "viewer", Observations.viewer(replay));
    }

    @ParameterizedTest
    @MethodSource("goldens")
    void itIsReviewed(Path replay) throws Exception {
        assertAsStored(replay, "review", Observations.review(replay, scratch.resolve("review.html")));
    }

    @Test
    void resultsMayGainFieldsButNotLoseOrChangeAny() throws IOException {
        JsonNode stored = JSON.readTree("{\"a\": 1, \"b\": [{\"c\": 2}], \"d\": []}");

        assertThat(changes("", stored, JSON.readTree("{\"a\": 1, \"b\": [{\"c\": 2, \"e\": 3}], \"d\": [], \"f\": 4}")))
                .isEmpty();
        assertThat(changes("", stored, JSON.readTree("{\"b\": [{\"c\": 5}], \"d\": [6]}")))
                .containsExactly(".a was 1, and is missing", ".b[0].c was 2, and is 5", ".d was [], and is [6]");
    }

    private void assertAsStored(Path replay, String part, JsonNode now) throws Exception {
        assertThat(changes(part, stored(replay).required(part), now))
                .as("Changes in %s", replay)
                .isEmpty();
    }

    private static List<String> changes(String path, JsonNode stored, JsonNode now) {
        List<String> changes = new ArrayList<>();
        // A player's flags and casts are keyed by name and id, so a new key there is a changed value.
        boolean keyed = path.endsWith(".flags") || path.endsWith(".casts");
        if (stored.isObject() && now.isObject() && !keyed) {
            stored.properties()
                    .forEach(field -> changes.addAll(
                            changes(path + "." + field.getKey(), field.getValue(), now.path(field.getKey()))));
        } else if (stored.isArray() && now.isArray() && stored.size() == now.size()) {
            for (int i = 0; i < stored.size(); i++) {
                changes.addAll(changes(path + "[" + i + "]", stored.get(i), now.get(i)));
            }
        } else if (!stored.equals(now)) {
            changes.add(path + " was " + stored + ", and is " + (now.isMissingNode() ? "missing" : now));
        }
        return changes;
    }

    private JsonNode stored(Path replay) throws Exception {
        Path results = withExtension(replay, ".json");
        if (!Files.exists(results)) {
            Path draft = Files.createDirectories(Path.of("target")).resolve(results.getFileName());
            JSON.writerWithDefaultPrettyPrinter().writeValue(draft.toFile(), observe(replay));
            throw new AssertionError(replay + " has no stored results. If it is new, move " + draft + " beside it.");
        }
        return JSON.readTree(results.toFile());
    }

    private JsonNode observe(Path replay) throws Exception {
        ObjectNode results = JSON.createObjectNode().put("sha256", sha256(replay));
        results.set("verify", Observations.verify(replay));
        results.set("viewer", Observations.viewer(replay));
        results.set("review", Observations.review(replay, scratch.resolve("review.html")));
        return results;
    }

    private static String sha256(Path file) throws IOException, NoSuchAlgorithmException {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)));
    }

    private static Path withExtension(Path file, String extension) {
        return file.resolveSibling(file.getFileName().toString().replaceFirst("\\.[^.]*$", extension));
    }
}
