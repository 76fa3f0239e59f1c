package sirocco.net.replay;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.TextDecoder;
import sirocco.core.io.UserError;
import sirocco.core.session.ReplayShelf;
import sirocco.net.wire.Malformed;

/** What lies in the replay folder, which of it is kept, and the cap on its size. It never touches another kind of file. */
final class ReplayRetention {
    private static final Logger LOG = LoggerFactory.getLogger(ReplayRetention.class);
    private static final String KEEP_MARK = ".keep";
    private static final Pattern FIT_NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _',()!-]*");
    private static final String SETTINGS = "shelf.properties";
    private static final int SETTINGS_VERSION = 1;
    private static final int MAX_SETTINGS_BYTES = 1 << 16;

    /** An unfinished file that changed this lately is being written by another copy of the game. */
    private static final long IN_USE_MILLIS = 10_000;

    private final Path folder;
    private final OptionalLong givenCap;
    private boolean warnedOfCap;

    ReplayRetention(Path folder, OptionalLong givenCap) {
        this.folder = folder;
        this.givenCap = givenCap;
    }

    synchronized ReplayShelf list() {
        List<ReplayShelf.Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*" + ReplayFormat.EXTENSION)) {
            files.forEach(file -> describe(file).ifPresent(entries::add));
        } catch (IOException | DirectoryIteratorException e) {
            LOG.debug("Cannot list {}", folder, e);
        }
        entries.sort(Comparator.comparingLong(ReplayShelf.Entry::modifiedEpochMillis)
                .thenComparing(ReplayShelf.Entry::file)
                .reversed());
        long used = entries.stream().mapToLong(ReplayShelf.Entry::bytes).sum();
        return new ReplayShelf(List.copyOf(entries), used, givenCap.orElseGet(this::storedCap));
    }

    synchronized void keep(Path replay, boolean keep) {
        try {
            if (keep) {
                AtomicFile.write(markOf(replay), "");
            } else {
                Files.deleteIfExists(markOf(replay));
            }
        } catch (IOException e) {
            throw UserError.cannot("change", markOf(replay), e);
        }
    }

    synchronized void rename(Path replay, String name) {
        if (!FIT_NAME.matcher(name).matches()) {
            throw new UserError(
                    "A replay's name begins with a letter or a digit, and has only those, spaces and - _ ' , ( ) ! Choose another.");
        }
        try {
            Path renamed = replay.resolveSibling(name + ReplayFormat.EXTENSION);
            boolean kept = isKept(replay);
            if (!renamed.equals(replay)) {
                Files.move(replay, renamed);
                keep(renamed, kept);
                // Where case does not count, the old mark may be the new one.
                if (!Files.exists(replay)) {
                    keep(replay, false);
                }
            }
        } catch (FileAlreadyExistsException e) {
            throw new UserError("Another replay is called " + name + ". Choose another name.", e);
        } catch (InvalidPathException e) {
            throw new UserError("This computer cannot have a file called " + name + ". Choose a plainer name.", e);
        } catch (IOException e) {
            throw UserError.cannot("rename", replay, e);
        }
    }

    synchronized void delete(Path replay) {
        try {
            Files.deleteIfExists(replay);
        } catch (IOException e) {
            throw UserError.cannot("remove", replay, e);
        }
        keep(replay, false);
    }

    synchronized void storeCap(long bytes) {
        Path file = folder.resolve(SETTINGS);
        try {
            AtomicFile.write(file, "version=" + SETTINGS_VERSION + "\ncap_bytes=" + Math.max(0, bytes) + "\n");
        } catch (IOException e) {
            throw UserError.cannot("write", file, e);
        }
    }

    /**
     * Removes replays that are neither kept nor being written, until the rest fit under the cap: the oldest first, and
     * those of bots alone before any other. One that is being written may be of bots alone too, and so makes no room
     * for itself among people's until it is finished.
     */
    synchronized void prune(Collection<ReplayWriter> writers) {
        ReplayShelf shelf = list();
        Set<Path> recording = writers.stream().map(ReplayWriter::path).collect(Collectors.toSet());
        List<ReplayShelf.Entry> removable = new ArrayList<>();
        long beingWritten = 0;
        for (ReplayShelf.Entry entry : shelf.replays()) {
            boolean fresh = System.currentTimeMillis() - entry.modifiedEpochMillis() < IN_USE_MILLIS;
            if (recording.contains(entry.file()) || (fresh && entry.ticks() == 0)) {
                beingWritten += entry.bytes();
            } else if (!entry.kept()) {
                removable.add(entry);
            }
        }
        Collections.reverse(removable);
        removable.sort(Comparator.comparing(entry -> !entry.botsAlone()));
        long excess = shelf.usedBytes() - shelf.capBytes();
        for (ReplayShelf.Entry entry : removable) {
            if (excess > (entry.botsAlone() ? 0 : beingWritten)) {
                excess -= remove(entry);
            }
        }
    }

    /** Whether this replay, under any name that links to it, is marked to keep. */
    static boolean isKept(Path replay) {
        try {
            return Files.exists(markOf(replay.toRealPath())) || Files.exists(markOf(replay));
        } catch (IOException absent) {
            return false;
        }
    }

    private static long remove(ReplayShelf.Entry entry) {
        try {
            Files.deleteIfExists(entry.file());
            LOG.info("Removed {} to keep the replays under their cap", entry.file());
            return entry.bytes();
        } catch (IOException e) {
            LOG.warn("{}", UserError.cannot("remove", entry.file(), e).getMessage());
            return 0;
        }
    }

    /** A cap that cannot be read may have been a large one, so it removes nothing. */
    private long storedCap() {
        Path file = folder.resolve(SETTINGS);
        OptionalLong cap;
        try (InputStream in = Files.newInputStream(file)) {
            Properties settings = new Properties();
            settings.load(new StringReader(TextDecoder.decode(in.readNBytes(MAX_SETTINGS_BYTES))));
            cap = ByteCount.parse(settings.getProperty("cap_bytes", ""));
        } catch (NoSuchFileException e) {
            return ReplayShelf.DEFAULT_CAP_BYTES;
        } catch (IOException | IllegalArgumentException e) {
            cap = OptionalLong.empty();
        }
        if (cap.isEmpty() && !warnedOfCap && Files.isDirectory(folder)) {
            LOG.warn(
                    "{} gives no cap_bytes that can be read, so no replay is removed. Write {} there, give a server"
                            + " --replay-cap, or set the cap in the Replays menu.",
                    file,
                    ByteCount.HINT);
        }
        warnedOfCap = cap.isEmpty();
        return cap.orElse(Long.MAX_VALUE);
    }

    private static Optional<ReplayShelf.Entry> describe(Path file) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (FileChannel channel = FileChannel.open(file)) {
            long size = channel.size();
            if (size < ReplayFormat.END_BYTES
                    || !ReplayFormat.signed(ReplayFormat.read(channel, 0, ReplayFormat.PREAMBLE_BYTES))) {
                return Optional.empty();
            }
            int ticks = ticksIn(ReplayFormat.read(channel, size - ReplayFormat.END_BYTES, ReplayFormat.END_BYTES));
            long modified = Files.getLastModifiedTime(file).toMillis();
            return Optional.of(
                    new ReplayShelf.Entry(file, modified, size, ticks, isKept(file), ReplayLabels.read(channel)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static int ticksIn(byte[] tail) {
        try {
            ReplayFormat.check(tail, 0);
            return tail[0] == ReplayFormat.END ? ByteBuffer.wrap(tail).getInt(ReplayFormat.LEAD_BYTES) : 0;
        } catch (Malformed unfinished) {
            return 0;
        }
    }

    private static Path markOf(Path replay) {
        return replay.resolveSibling(replay.getFileName() + KEEP_MARK);
    }
}
