package sirocco.core.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The replay folder's files, newest first, with their total size and the cap on it. */
public record ReplayShelf(List<Entry> replays, long usedBytes, long capBytes) {
    public static final long DEFAULT_CAP_BYTES = 1_000_000_000L;
    public static final int MAX_NAME_LENGTH = 60;
    public static final ReplayShelf EMPTY = new ReplayShelf(List.of(), 0, DEFAULT_CAP_BYTES);

    /**
     * @param ticks its length, or zero if it was never finished
     * @param kept whether the cap leaves it alone
     * @param label empty if its header is damaged or from a newer release
     */
    public record Entry(
            Path file, long modifiedEpochMillis, long bytes, int ticks, boolean kept, Optional<ReplayLabel> label) {
        /** Whether it is known that no person ever had a seat. */
        public boolean botsAlone() {
            return label.flatMap(ReplayLabel::outcome)
                    .filter(outcome -> outcome.people().isEmpty())
                    .isPresent();
        }
    }
}
