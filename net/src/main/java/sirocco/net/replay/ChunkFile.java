package sirocco.net.replay;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import sirocco.core.io.UserError;
import sirocco.net.wire.BitWriter;

/** An open replay file. Chunks reach it through an executor, so that a slow disk need not hold up a match. */
final class ChunkFile {
    /** So many chunks waiting, at one a second, mean that the disk has stopped. */
    private static final int MAX_WAITING = 120;

    private static final int BUFFER_BYTES = 16_384;

    private final Path path;
    private final FileChannel channel;
    private final Executor disk;
    private final boolean syncsEachChunk;
    private final Runnable afterClosing;
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicReference<@Nullable ByteBuffer> spare = new AtomicReference<>();
    private volatile @Nullable UserError failure;

    ChunkFile(Path path, FileChannel channel, Executor disk, boolean syncsEachChunk, Runnable afterClosing) {
        this.path = path;
        this.channel = channel;
        this.disk = disk;
        this.syncsEachChunk = syncsEachChunk;
        this.afterClosing = afterClosing;
        submit(ReplayFormat.preamble());
    }

    Path path() {
        return path;
    }

    /** What stopped the writing, if anything has. */
    @Nullable
    UserError failure() {
        return failure;
    }

    void append(byte kind, BitWriter body) {
        if (waiting.get() > MAX_WAITING) {
            failure = new UserError("Cannot write " + path + ": the disk does not keep up. Choose another place.");
        }
        if (failure == null) {
            submit(ReplayFormat.frame(kind, body, buffer(ReplayFormat.FRAME_BYTES + body.length())));
        }
    }

    void close() {
        disk.execute(() -> {
            try (channel) {
                sync();
            } catch (IOException e) {
                fail(e);
            }
            afterClosing.run();
        });
    }

    private ByteBuffer buffer(int size) {
        ByteBuffer used = spare.getAndSet(null);
        return used != null && used.capacity() >= size ? used : ByteBuffer.allocate(Math.max(size, BUFFER_BYTES));
    }

    private void submit(ByteBuffer bytes) {
        waiting.incrementAndGet();
        disk.execute(() -> write(bytes));
    }

    private void write(ByteBuffer bytes) {
        try {
            while (failure == null && bytes.hasRemaining()) {
                channel.write(bytes);
            }
            if (syncsEachChunk) {
                sync();
            }
        } catch (IOException e) {
            fail(e);
        }
        if (bytes.capacity() == BUFFER_BYTES) {
            spare.set(bytes);
        }
        waiting.decrementAndGet();
    }

    private void sync() throws IOException {
        if (failure == null && (syncsEachChunk || Files.isRegularFile(path))) {
            channel.force(false);
        }
    }

    private void fail(IOException cause) {
        failure = UserError.cannot("write", path, cause);
    }
}
