package sirocco.net.replay;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import sirocco.core.io.UserError;
import sirocco.net.wire.BitWriter;

/**
 * A replay file that is being written. All that touches the disk goes through an executor, so that a slow one need not
 * hold up a match. A file that fails before it holds a tick is removed.
 */
final class ChunkFile {
    /** So many chunks waiting, at one a second, mean that the disk has stopped. */
    private static final int MAX_WAITING = 120;

    private static final int BUFFER_BYTES = 16_384;

    private final Executor disk;
    private final boolean syncsEachChunk;
    private final Consumer<ChunkFile> afterClosing;
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicReference<@Nullable ByteBuffer> spare = new AtomicReference<>();
    private volatile Path path;
    private volatile @Nullable UserError failure;
    private volatile boolean holdsTicks;

    /** Only the executor touches it. */
    private @Nullable FileChannel channel;

    private ChunkFile(Path path, Executor disk, boolean syncsEachChunk, Consumer<ChunkFile> afterClosing) {
        this.path = path;
        this.disk = disk;
        this.syncsEachChunk = syncsEachChunk;
        this.afterClosing = afterClosing;
    }

    /** One that is open already, and is written on the caller's thread. */
    static ChunkFile on(Path path, FileChannel channel) {
        ChunkFile file = new ChunkFile(path, Runnable::run, false, closed -> {});
        file.channel = channel;
        file.submit(ReplayFormat.preamble(), false);
        return file;
    }

    /** A new one, under the first free one of {@code names}, which count from zero. */
    static ChunkFile create(IntFunction<Path> names, Executor disk, Consumer<ChunkFile> afterClosing) {
        ChunkFile file = new ChunkFile(names.apply(0), disk, true, afterClosing);
        disk.execute(() -> file.open(names));
        file.submit(ReplayFormat.preamble(), false);
        return file;
    }

    /** It changes once, at the start, if another program has taken the name. */
    Path path() {
        return path;
    }

    /** What stopped the writing, if anything has. */
    @Nullable
    UserError failure() {
        return failure;
    }

    /** Whether it failed before it held a tick. */
    boolean lost() {
        return failure != null && !holdsTicks;
    }

    void append(byte kind, BitWriter body) {
        if (waiting.get() > MAX_WAITING) {
            failure = new UserError("Cannot write " + path + ": the disk does not keep up. Choose another place.");
        }
        if (failure == null) {
            submit(
                    ReplayFormat.frame(kind, body, buffer(ReplayFormat.FRAME_BYTES + body.length())),
                    kind == ReplayFormat.TICKS);
        }
    }

    void close() {
        disk.execute(() -> {
            try {
                sync();
            } catch (IOException e) {
                fail(e);
            }
            release();
            afterClosing.accept(this);
        });
    }

    private void open(IntFunction<Path> names) {
        Path folder = path.resolveSibling("");
        try {
            Files.createDirectories(folder);
            for (int attempt = 1; !openNew(); attempt++) {
                path = names.apply(attempt);
            }
        } catch (IOException e) {
            failure = UserError.cannot("write a replay in", folder, e);
        }
    }

    private boolean openNew() throws IOException {
        try {
            channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            return true;
        } catch (FileAlreadyExistsException taken) {
            return false;
        }
    }

    private ByteBuffer buffer(int size) {
        ByteBuffer used = spare.getAndSet(null);
        return used != null && used.capacity() >= size ? used : ByteBuffer.allocate(Math.max(size, BUFFER_BYTES));
    }

    private void submit(ByteBuffer bytes, boolean ticks) {
        waiting.incrementAndGet();
        disk.execute(() -> write(bytes, ticks));
    }

    private void write(ByteBuffer bytes, boolean ticks) {
        try {
            while (channel != null && failure == null && bytes.hasRemaining()) {
                channel.write(bytes);
            }
            if (syncsEachChunk) {
                sync();
            }
            holdsTicks |= ticks && !bytes.hasRemaining();
        } catch (IOException e) {
            fail(e);
        }
        if (failure != null) {
            release();
        }
        if (bytes.capacity() == BUFFER_BYTES) {
            spare.set(bytes);
        }
        waiting.decrementAndGet();
    }

    private void sync() throws IOException {
        if (channel != null && failure == null && (syncsEachChunk || Files.isRegularFile(path))) {
            channel.force(false);
        }
    }

    private void release() {
        FileChannel open = channel;
        channel = null;
        if (open == null) {
            return;
        }
        try {
            open.close();
            if (lost() && Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
                Files.delete(path);
            }
        } catch (IOException e) {
            fail(e);
        }
    }

    private void fail(IOException cause) {
        if (failure == null) {
            failure = UserError.cannot("write", path, cause);
        }
    }
}
