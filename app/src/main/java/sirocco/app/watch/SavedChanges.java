package sirocco.app.watch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import sirocco.core.io.UserError;
import sirocco.core.json.Findings;
import sirocco.core.json.Source;

/**
 * Tells when files have been saved with another text. It compares their text, not their times, so it does not matter
 * whether an editor writes in place or renames another file over them, nor how coarse the file system's clock is.
 */
final class SavedChanges {
    /** A file that has gone or is empty is probably in the middle of a save, and gets so many looks to come back. */
    static final int LOOKS_FOR_A_MISSING_FILE = 8;

    private final List<Path> paths;
    private List<Source> reported;
    private List<Source> last;
    private int alikeLooks;
    private boolean overtaken;

    /** @param paths files, or folders of data files */
    SavedChanges(List<Path> paths) {
        this.paths = paths;
        reported = read();
        last = reported;
    }

    /** Looks once more, and returns whether the files have come to rest with a text that has not been reported. */
    boolean look() {
        List<Source> now = read();
        alikeLooks = now.equals(last) ? Math.min(alikeLooks + 1, LOOKS_FOR_A_MISSING_FILE) : 0;
        last = now;
        int needed = written(now).containsAll(written(reported)) ? 1 : LOOKS_FOR_A_MISSING_FILE;
        if (alikeLooks < needed || (now.equals(reported) && !overtaken)) {
            return false;
        }
        reported = now;
        overtaken = false;
        return true;
    }

    /** Whether the files are still as they were at the last look. If not, they count as changed once they rest. */
    boolean stillTheSame() {
        overtaken = !read().equals(last);
        alikeLooks = 0;
        return !overtaken;
    }

    private List<Source> read() {
        List<Source> files = new ArrayList<>();
        for (Path path : paths) {
            try {
                files.addAll(Source.readAll(path, new Findings()));
            } catch (UserError unreadable) {
                // It counts as missing. Loading it will tell the player why.
            }
        }
        return files;
    }

    private static Set<String> written(List<Source> files) {
        return files.stream()
                .filter(file -> !file.text().isBlank())
                .map(Source::name)
                .collect(Collectors.toSet());
    }
}
