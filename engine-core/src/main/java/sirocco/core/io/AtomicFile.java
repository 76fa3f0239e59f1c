package sirocco.core.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/** Replaces a file all at once, so that a crash or a power cut leaves the old content or the new, never a mix. */
public final class AtomicFile {
    /** With each wait twice the last, they take half a second in all. */
    private static final int RENAME_ATTEMPTS = 9;

    private static final long FIRST_WAIT_NANOS = 1_000_000;

    private AtomicFile() {}

    public static void write(Path path, String text) throws IOException {
        write(path, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes beside the file, syncs and renames. Missing folders are made. */
    public static void write(Path path, byte[] content) throws IOException {
        Path target = path.toAbsolutePath();
        if (Files.isDirectory(target)) {
            throw new FileSystemException(target.toString(), null, UserError.IS_A_FOLDER);
        }
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            // A pipe or a device, such as /dev/null, takes the bytes. A rename would put a file in its place.
            Files.write(target, content);
            return;
        }
        replace(target, draft -> {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                ByteBuffer buffer = ByteBuffer.wrap(content);
                while (buffer.hasRemaining()) {
                    channel.write(buffer);
                }
                channel.force(true);
            }
        });
    }

    /** Copies a file of any size, with the time of its last change. */
    public static void copy(Path from, Path to) throws IOException {
        replace(to.toAbsolutePath(), draft -> Files.copy(from, draft, StandardCopyOption.COPY_ATTRIBUTES));
    }

    private static void replace(Path target, FileAction fill) throws IOException {
        Files.createDirectories(Objects.requireNonNull(target.getParent()));
        Path draft = target.resolveSibling("." + UUID.randomUUID() + ".part");
        try {
            fill.apply(draft);
            persist(draft, file -> Files.move(file, target, StandardCopyOption.ATOMIC_MOVE));
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Windows refuses a rename for the moment in which a virus scanner or an indexer has either file open. */
    static void persist(Path file, FileAction rename) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                rename.apply(file);
                return;
            } catch (FileSystemException held) {
                if (attempt == RENAME_ATTEMPTS) {
                    throw held;
                }
                LockSupport.parkNanos(FIRST_WAIT_NANOS << attempt);
            }
        }
    }

    interface FileAction {
        void apply(Path file) throws IOException;
    }
}
