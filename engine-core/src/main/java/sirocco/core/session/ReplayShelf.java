package sirocco.core.session;

import java.nio.file.Path;
import java.util.List;

/** The replay folder's files, newest first, with their total size and the cap on it. */
public record ReplayShelf(List<Entry> replays, long usedBytes, long capBytes) {
    public static final long DEFAULT_CAP_BYTES = 1_000_000_000L;
    public static final ReplayShelf EMPTY = new ReplayShelf(List.of(), 0, DEFAULT_CAP_BYTES);

    /**
     * @param ticks its length, or zero if it was never finished
     * @param kept whether the cap leaves it alone
     */
    public record Entry(Path file, long modifiedEpochMillis, long bytes, int ticks, boolean kept) {}
}
