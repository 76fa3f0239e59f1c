package sirocco.app.system;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;

/** Copies what a player stored in a misplaced home folder to the right one, once. Nothing is replaced or removed. */
final class StrayHome {
    private static final Logger LOG = LoggerFactory.getLogger(StrayHome.class);

    /** Left in the old folder, so that a replay which the player deletes does not come back. */
    private static final String NOTE = "copied.txt";

    private static final List<String> WORTH_KEEPING = List.of("settings.json", "replays", "screenshots");

    private StrayHome() {}

    static void bringAlong(Path stray, Path home) {
        if (Files.exists(stray.resolve(NOTE))) {
            return;
        }
        try {
            for (String part : WORTH_KEEPING) {
                for (Path file : filesAt(stray.resolve(part))) {
                    Path copy = home.resolve(stray.relativize(file));
                    if (!Files.exists(copy)) {
                        AtomicFile.copy(file, copy);
                    }
                }
            }
            AtomicFile.write(stray.resolve(NOTE), "Sirocco now keeps its files in " + home + System.lineSeparator());
            LOG.info("Copied what {} lacked from {}, which is no longer used", home, stray);
        } catch (IOException failure) {
            LOG.warn(
                    "{} The next start tries again.",
                    UserError.cannot("copy the files of", stray, failure).getMessage());
        }
    }

    private static List<Path> filesAt(Path place) throws IOException {
        if (!Files.exists(place)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(place)) {
            return files.filter(Files::isRegularFile).toList();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }
}
