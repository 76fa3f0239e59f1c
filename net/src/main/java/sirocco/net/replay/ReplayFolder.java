package sirocco.net.replay;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.io.UserError;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.ReplayShelf;
import sirocco.net.match.MatchResources;

/** The folder that matches are recorded into, and the thread that writes to it. Any thread may use it. */
public final class ReplayFolder implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ReplayFolder.class);
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd_HH-mm-ss", Locale.ROOT);

    /** How long closing waits for the disk. A program that was told to stop has two seconds in all. */
    private static final long PATIENCE_MILLIS = 1500;

    private static final long PRUNE_MINUTES = 1;

    private final Path folder;
    private final ReplayRetention shelf;
    private final Map<ChunkFile, ReplayWriter> recording = new ConcurrentHashMap<>();
    private final AtomicBoolean pruneWanted = new AtomicBoolean();
    private final ScheduledThreadPoolExecutor disk;
    private final Future<?> pruning;
    private String lastName = "";
    private int copies;

    public ReplayFolder(Path folder) {
        this(folder, OptionalLong.empty());
    }

    /** @param capBytes takes the place of the cap that is stored in the folder */
    public ReplayFolder(Path folder, OptionalLong capBytes) {
        this(
                folder,
                capBytes,
                new ScheduledThreadPoolExecutor(1, ReplayFolder::daemon, new ThreadPoolExecutor.DiscardPolicy()));
    }

    ReplayFolder(Path folder, OptionalLong capBytes, ScheduledThreadPoolExecutor disk) {
        this.folder = folder;
        this.shelf = new ReplayRetention(folder, capBytes);
        this.disk = disk;
        pruning = disk.scheduleWithFixedDelay(this::pruneSoon, PRUNE_MINUTES, PRUNE_MINUTES, TimeUnit.MINUTES);
    }

    /** Starts a file for a match, named by the time, the mode and the seed. It never waits for the disk. */
    public ReplayWriter record(MatchResources arena, MatchSetup setup) {
        String mode = setup.mode().id();
        String name = STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + "_" + mode + "_" + setup.seed();
        int first = nextCopy(name);
        ChunkFile file = ChunkFile.create(attempt -> pathOf(name, first + attempt), disk, recording::remove);
        ReplayWriter recorder = new ReplayWriter(file, arena, setup);
        recording.put(file, recorder);
        pruneSoon();
        return recorder;
    }

    public ReplayShelf list() {
        return shelf.list();
    }

    /** Marks a replay as one that the cap leaves alone, or takes the mark off. */
    public void keep(Path replay, boolean keep) {
        shelf.keep(replay, keep);
    }

    /** @throws UserError if the name is taken or unfit for a file, or the replay is still being recorded */
    public void rename(Path replay, String name) {
        requireFinished(replay);
        shelf.rename(replay, name.strip());
    }

    public void delete(Path replay) {
        requireFinished(replay);
        shelf.delete(replay);
    }

    private void requireFinished(Path replay) {
        flush();
        if (recording.values().stream().anyMatch(writer -> writer.path().equals(replay))) {
            throw new UserError("That match is still being recorded. Try again once it is over.");
        }
    }

    /** Stores a new cap, and removes the oldest replays until the folder is under it. */
    public void cap(long bytes) {
        shelf.storeCap(bytes);
        shelf.prune(recording.values());
    }

    /** Waits until all that was recorded so far is on the disk. */
    public void flush() {
        CountDownLatch reached = new CountDownLatch(1);
        disk.execute(reached::countDown);
        try {
            if (!disk.isShutdown() && !reached.await(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
                LOG.warn("The disk is slow: the last seconds of a replay in {} may be missing", folder);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        pruning.cancel(false);
        flush();
        disk.shutdown();
    }

    private synchronized int nextCopy(String name) {
        copies = name.equals(lastName) ? copies + 1 : 1;
        lastName = name;
        return copies;
    }

    private Path pathOf(String name, int copy) {
        return folder.resolve(name + (copy == 1 ? "" : "_" + copy) + ReplayFormat.EXTENSION);
    }

    /** Many matches that start together share one pass over the folder. */
    private void pruneSoon() {
        if (!recording.isEmpty() && !pruneWanted.getAndSet(true)) {
            disk.execute(() -> {
                pruneWanted.set(false);
                shelf.prune(recording.values());
            });
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "replays");
        thread.setDaemon(true);
        return thread;
    }
}
