package sirocco.app.command;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds out whether the last start died before its first frame. Until that frame a start keeps a marker file, which it
 * locks, and into which it writes the time. The system lets go of a dead process's locks, and a hung one stops writing.
 */
final class SafeStart {
    /** A start that has shown no loading screen for this long hangs. */
    static final Duration HANG = Duration.ofSeconds(30);

    private static final Logger LOG = LoggerFactory.getLogger(SafeStart.class);
    private static final Duration TOUCH_INTERVAL = Duration.ofSeconds(1);
    private static final String SUFFIX = ".loading";

    /** This file stands from a safe start's first frame until that of an ordinary one. */
    private static final String RESCUED = "rescued";

    private final InstantSource clock;
    private final Path marker;
    private @Nullable FileChannel lock;
    private boolean lastDied;
    private Instant touched;

    /** Marks this start. In a folder that cannot be written, the game does without. */
    SafeStart(Path folder, InstantSource clock) {
        this.clock = clock;
        this.marker = folder.resolve(UUID.randomUUID() + SUFFIX);
        this.touched = clock.instant();
        try {
            clearDead(Files.createDirectories(folder));
            // It gets its name once it is locked, or another game could take it for a dead one.
            Path draft = marker.resolveSibling(marker.getFileName() + ".part");
            lock = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            claim(lock);
            touch(lock);
            Files.move(draft, marker, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            LOG.debug("Cannot mark this start: {}", failure.toString());
        }
    }

    boolean lastDied() {
        return lastDied;
    }

    /** Whether the player's own settings have died both before and after a safe start that worked. */
    boolean diedAgain() {
        return lastDied && Files.exists(marker.resolveSibling(RESCUED));
    }

    /** Shows that loading goes on. */
    synchronized void stillLoading() {
        Instant now = clock.instant();
        if (lock != null && now.isAfter(touched.plus(TOUCH_INTERVAL))) {
            touched = now;
            try {
                touch(lock);
            } catch (IOException failure) {
                LOG.debug("Cannot touch {}: {}", marker, failure.toString());
            }
        }
    }

    /** A frame is drawn. Returns whether it is the first. */
    boolean drew() {
        if (!survived()) {
            return false;
        }
        Path rescued = marker.resolveSibling(RESCUED);
        try {
            if (lastDied) {
                Files.write(rescued, new byte[0]);
            } else {
                Files.deleteIfExists(rescued);
            }
        } catch (IOException failure) {
            LOG.debug("Cannot change {}: {}", rescued, failure.toString());
        }
        return true;
    }

    /** Removes the marker, since this start has drawn or ends in good order. Returns whether there still was one. */
    synchronized boolean survived() {
        if (lock == null) {
            return false;
        }
        try (FileChannel held = lock) {
            lock = null;
            Files.deleteIfExists(marker);
        } catch (IOException failure) {
            LOG.warn(
                    "The next start will be on the low preset, since {} cannot be removed: {}",
                    marker,
                    failure.toString());
        }
        return true;
    }

    /** A signal ends the run. It counts as a failed start only if the game was hanging. */
    synchronized void interrupted() {
        if (!hangs(touched)) {
            survived();
        }
    }

    private void clearDead(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path other :
                    files.filter(file -> file.toString().endsWith(SUFFIX)).toList()) {
                // One that is gone by now belonged to a start that has just drawn its frame.
                lastDied |= dead(other) && Files.deleteIfExists(other);
            }
        }
    }

    private boolean dead(Path other) throws IOException {
        try (FileChannel channel = FileChannel.open(other, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            ByteBuffer time = ByteBuffer.allocate(Long.BYTES);
            channel.read(time, 0);
            return hangs(Instant.ofEpochMilli(time.getLong(0))) || claim(channel);
        } catch (NoSuchFileException | OverlappingFileLockException alive) {
            return false;
        }
    }

    /** Locks the byte after the time, since Windows lets nobody else read what is locked. */
    private static boolean claim(FileChannel marker) throws IOException {
        return marker.tryLock(Long.BYTES, 1, false) != null;
    }

    /** It goes through the one open channel: closing any other would end the lock on Linux and macOS. */
    private void touch(FileChannel channel) throws IOException {
        channel.write(ByteBuffer.allocate(Long.BYTES).putLong(0, touched.toEpochMilli()), 0);
    }

    private boolean hangs(Instant lastSign) {
        return clock.instant().isAfter(lastSign.plus(HANG));
    }
}
