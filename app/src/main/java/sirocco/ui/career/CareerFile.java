package sirocco.ui.career;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.slf4j.LoggerFactory;
import sirocco.core.form.FormatVersion;
import sirocco.core.form.Parsed;
import sirocco.core.form.RecordFile;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.TextDecoder;
import sirocco.core.io.UserError;
import sirocco.core.json.Findings;
import sirocco.core.json.JsonReader;
import sirocco.core.json.Limits;
import sirocco.core.json.Source;

/**
 * Keeps a career in {@code career.json}, with a copy beside it. It never writes over anything that it could not
 * understand: a damaged file is set aside, and a newer game's is left where it is.
 */
public final class CareerFile implements CareerStore {
    private static final int VERSION = 1;
    private static final RecordFile<Career> FORMAT = RecordFile.of(Career.class, "career", VERSION);

    /** Another game holds the lock for the few milliseconds of one save. */
    private static final int LOCK_ATTEMPTS = 100;

    private static final long LOCK_WAIT_NANOS = 20_000_000;

    /** Replaces a file's text all at once. */
    interface TextWriter {
        void write(Path file, String text) throws IOException;
    }

    private final Path home;
    private final Path usual;
    private final Path copy;

    /** Takes the usual file's place while that is a newer game's. */
    private final Path standIn;

    private final TextWriter writer;

    public CareerFile(Path home) {
        this(home, AtomicFile::write);
    }

    CareerFile(Path home, TextWriter writer) {
        this.home = home;
        this.writer = writer;
        usual = home.resolve("career.json");
        copy = home.resolve("career.backup.json");
        standIn = home.resolve("career.format-" + VERSION + ".json");
    }

    @Override
    public Career read(Consumer<String> warn) {
        try {
            return load(files(warn), warn);
        } catch (IOException failure) {
            throw UserError.cannot("read", usual, failure);
        }
    }

    @Override
    public Career add(Career change, Consumer<String> warn) {
        try {
            Files.createDirectories(home);
            try (FileChannel lock = FileChannel.open(
                    home.resolve("career.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                acquire(lock);
                List<Path> files = files(warn);
                Career sum = load(files, warn).plus(change);
                for (Path file : files) {
                    setAsideIfDamaged(file, warn);
                }
                save(files, FORMAT.write(sum));
                return sum;
            }
        } catch (IOException failure) {
            throw UserError.cannot("write", usual, failure);
        }
    }

    /** The file that this game writes, and then its copy. */
    private List<Path> files(Consumer<String> warn) throws IOException {
        if (!isNewer(usual) && !isNewer(copy)) {
            return List.of(usual, copy);
        }
        warn.accept("A newer Sirocco wrote " + usual + ", so it is left as it is. Update the game to go on with that"
                + " career. Until then you have one in " + standIn.getFileName() + ".");
        return List.of(standIn, home.resolve("career.format-" + VERSION + ".backup.json"));
    }

    private Career load(List<Path> files, Consumer<String> warn) throws IOException {
        for (Path file : files) {
            Parsed<Career> parsed = Files.exists(file) ? FORMAT.parse(name(file), text(file)) : null;
            if (parsed != null && parsed.value().isPresent()) {
                if (!file.equals(files.get(0))) {
                    warn.accept("Your career was restored from " + name(file) + ".");
                }
                return parsed.value().get();
            }
            if (parsed != null) {
                warn.accept("Cannot use " + parsed.problems().get(0));
            }
        }
        return Career.NEW;
    }

    /** On a full disk the copy gives up its room, since the file itself is whole. */
    private void save(List<Path> files, String text) throws IOException {
        Path file = Files.exists(files.get(0)) ? files.get(0).toRealPath() : files.get(0);
        try {
            writer.write(file, text);
        } catch (IOException failure) {
            boolean full = home.toFile().getUsableSpace() < 2L * text.length();
            if (!full || !Files.exists(file) || !Files.deleteIfExists(files.get(1))) {
                throw failure;
            }
            writer.write(file, text);
        }
        try {
            writer.write(files.get(1), text);
        } catch (IOException failure) {
            // The change is stored, and must not be added again.
            LoggerFactory.getLogger(CareerFile.class)
                    .warn("{}", UserError.cannot("write", files.get(1), failure).getMessage());
        }
    }

    private void setAsideIfDamaged(Path file, Consumer<String> warn) throws IOException {
        if (!Files.exists(file) || FORMAT.parse(name(file), text(file)).value().isPresent()) {
            return;
        }
        Path aside = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> home.resolve("career.unreadable-" + number + ".json"))
                .filter(free -> !Files.exists(free, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        Files.move(file, aside);
        warn.accept("The damaged " + name(file) + " is kept as " + aside + ". To use it, mend it and rename it.");
    }

    /** The lock goes with the channel, and with a process that dies. */
    private static void acquire(FileChannel lock) throws IOException {
        for (int attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
            if (tryToLock(lock)) {
                return;
            }
            LockSupport.parkNanos(LOCK_WAIT_NANOS);
        }
        throw new IOException("another copy of the game is holding it");
    }

    private static boolean tryToLock(FileChannel lock) {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        } catch (IOException noLocksHere) {
            // Some network folders have none. One game alone is safe without.
            return true;
        }
    }

    private static boolean isNewer(Path file) throws IOException {
        Findings findings = new Findings();
        return Files.exists(file)
                && JsonReader.read(new Source(name(file), text(file)), findings)
                        .filter(root ->
                                root.isObject() && new FormatVersion("career", VERSION).refuseIfNewer(root, findings))
                        .isPresent();
    }

    /** A file that cannot be read is not damaged, so that is thrown. One past the limit is cut short, and so is damaged. */
    private static String text(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return TextDecoder.decode(in.readNBytes(Limits.FILE_BYTES));
        }
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
