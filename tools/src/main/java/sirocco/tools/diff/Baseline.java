package sirocco.tools.diff;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;

/**
 * The golden pictures. {@code shots/} is in git, and {@code local/} is one computer's own. Each records the renderer
 * that drew it, because only the same renderer can be held to the same pixels.
 */
final class Baseline {
    private static final int FORMAT = 1;
    private static final String RECORD = "renderer.json";

    private final Path shared;
    private final Path local;

    /** The pictures to compare with, and how strictly. */
    record Goldens(Path folder, String renderer, Tolerance tolerance) {}

    Baseline(Path folder) {
        shared = folder.resolve("shots");
        local = folder.resolve("local");
    }

    /** Fails unless there is something to compare with, so that nobody waits for captures first. */
    void require() {
        if (!Files.exists(shared.resolve(RECORD)) && !Files.exists(local.resolve(RECORD))) {
            throw new UserError(
                    "There is no baseline in " + shared.toAbsolutePath()
                            + ". Run this from the project's root, name the folder with --dir, or make one with 'baseline update'.");
        }
    }

    /** Fails where captures would go among the goldens, which would replace them and then match them. */
    void requireOutside(Path captures) {
        for (Path goldens : List.of(shared, local)) {
            if (PictureSet.within(goldens, captures)) {
                throw new UserError(
                        "The captures would go among the goldens in " + goldens + ". Give --out another folder.");
            }
        }
    }

    /** The local goldens if this renderer drew them, and otherwise the shared ones. */
    Goldens goldensFor(String renderer) {
        boolean useLocal = Files.exists(local.resolve(RECORD))
                && (rendererOf(local).equals(renderer) || !Files.exists(shared.resolve(RECORD)));
        Path folder = useLocal ? local : shared;
        String drawnBy = rendererOf(folder);
        return new Goldens(folder, drawnBy, drawnBy.equals(renderer) ? Tolerance.EXACT : Tolerance.OTHER_RENDERER);
    }

    /** Replaces a set of goldens, and returns its folder. */
    Path update(SortedMap<String, Path> pictures, String renderer, boolean locally) {
        Path folder = locally ? local : shared;
        try {
            for (Map.Entry<String, Path> picture : pictures.entrySet()) {
                AtomicFile.write(folder.resolve(picture.getKey()), Files.readAllBytes(picture.getValue()));
            }
            AtomicFile.write(
                    folder.resolve(RECORD),
                    new ObjectMapper().createObjectNode().put("format", FORMAT).put("renderer", renderer) + "\n");
        } catch (IOException failure) {
            throw UserError.cannot("write", folder, failure);
        }
        return folder;
    }

    private static String rendererOf(Path folder) {
        Path file = folder.resolve(RECORD);
        String remedy = " Restore it from git, or run 'baseline update'.";
        try {
            JsonNode record = new ObjectMapper().readTree(Files.readAllBytes(file));
            if (record.path("format").asInt() != FORMAT
                    || !record.path("renderer").isTextual()) {
                throw new UserError(file + " is damaged or from a newer release." + remedy);
            }
            return record.path("renderer").asText();
        } catch (JsonProcessingException failure) {
            throw new UserError(file + " is not JSON." + remedy, failure);
        } catch (IOException failure) {
            throw UserError.cannot("read", file, failure);
        }
    }
}
