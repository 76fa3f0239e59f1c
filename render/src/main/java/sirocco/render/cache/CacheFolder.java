package sirocco.render.cache;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Names the cache's files and keeps them under a cap. The folder may be a user's own, so other files are left alone. */
final class CacheFolder {
    private static final Logger LOG = LoggerFactory.getLogger(CacheFolder.class);
    private static final String EXTENSION = ".bake";
    private static final Pattern ENTRY = Pattern.compile(".+-[0-9a-f]{32}\\.bake");

    /** What a write leaves behind when the game ends in the middle of it. */
    private static final Pattern DRAFT = Pattern.compile("\\.[0-9a-f-]{36}\\.part");

    /** A younger draft may belong to another copy of the game that is still writing it. */
    private static final Duration DRAFT_LIFE = Duration.ofHours(1);

    /** Files of the first format had no hash in their names, and are never read. */
    private static final byte[] FIRST_FORMAT = "sirocco bake 1\n".getBytes(StandardCharsets.US_ASCII);

    private record Entry(Path file, long bytes, Instant used) {}

    private CacheFolder() {}

    static Path file(Path folder, String name, String digest) {
        return folder.resolve(name + "-" + digest + EXTENSION);
    }

    /** Deletes leftovers, and then the entries that were used longest ago until the rest fit. */
    static synchronized void trim(Path folder, long capBytes) {
        List<Entry> entries = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            files.forEach(file -> sort(file, entries));
        } catch (IOException | UncheckedIOException failure) {
            LOG.debug("Cannot list {}: {}", folder, failure.toString());
        }
        entries.sort(Comparator.comparing(Entry::used).reversed());
        long total = 0;
        for (Entry entry : entries) {
            total += entry.bytes();
            if (total > capBytes) {
                delete(entry.file());
            }
        }
    }

    private static void sort(Path file, List<Entry> entries) {
        String name = String.valueOf(file.getFileName());
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            Instant used = facts.lastModifiedTime().toInstant();
            if (!facts.isRegularFile()) {
                return;
            }
            if (ENTRY.matcher(name).matches()) {
                entries.add(new Entry(file, facts.size(), used));
            } else if (isAbandonedDraft(name, used) || (name.endsWith(EXTENSION) && hasFirstFormat(file))) {
                delete(file);
            }
        } catch (IOException gone) {
            LOG.debug("Cannot look at {}: {}", file, gone.toString());
        }
    }

    private static boolean isAbandonedDraft(String name, Instant written) {
        return DRAFT.matcher(name).matches() && written.plus(DRAFT_LIFE).isBefore(Instant.now());
    }

    private static boolean hasFirstFormat(Path file) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            return Arrays.equals(stream.readNBytes(FIRST_FORMAT.length), FIRST_FORMAT);
        }
    }

    /** Windows may refuse while another copy of the game reads the file. A later trim then gets it. */
    private static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException busy) {
            LOG.debug("Cannot delete {}: {}", file, busy.toString());
        }
    }
}
