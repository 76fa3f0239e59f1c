package sirocco.net.client;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;
import sirocco.core.state.MatchState;
import sirocco.net.match.States;

/** A confirmed state whose hash is not the server's, kept until the server's own arrives to compare it with. */
final class Desync {
    private static final int REPORT_VERSION = 1;

    private final MatchState ours = new MatchState();
    private final long serverHash;

    Desync(MatchState confirmed, long serverHash) {
        ours.copyFrom(confirmed);
        this.serverHash = serverHash;
    }

    int tick() {
        return ours.tick();
    }

    /** Writes the report, if there is a folder for it, and returns a line that names the first field to differ. */
    String report(byte[] evidence, long seed, @Nullable Path folder) {
        MatchState theirs = new MatchState();
        if (evidence.length > 0) {
            theirs.restore(States.inflate(evidence, theirs.size()));
        }
        String finding = evidence.length == 0
                ? "the server no longer has its state of that tick"
                : "the first field to differ is " + ours.firstDifference(theirs).orElse("none")
                        + " (ours, the server's)";
        String line = "Out of step with the server after tick " + tick() + ": " + finding + ".";
        if (folder != null) {
            line += write(folder.resolve("desync-" + seed + "-" + tick() + ".txt"), line, theirs);
        }
        return line;
    }

    private String write(Path file, String finding, MatchState theirs) {
        long[] left = new long[ours.size()];
        long[] right = new long[ours.size()];
        ours.save(left);
        theirs.save(right);
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                "Sirocco desync report, version %d\nrelease %s on Java %s, %s %s\n%s\nhashes %016x %016x\n\n",
                REPORT_VERSION,
                Config.RELEASE,
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                finding,
                ours.hash(),
                serverHash));
        text.append(
                "Every field that is not zero in both states: name, ours, the server's, and * where they differ.\n");
        for (int i = 0; i < left.length; i++) {
            if (left[i] != 0 || right[i] != 0) {
                text.append(ours.nameOf(i))
                        .append(' ')
                        .append(left[i])
                        .append(' ')
                        .append(right[i]);
                text.append(left[i] == right[i] ? "\n" : " *\n");
            }
        }
        try {
            AtomicFile.write(file, text.toString());
            return " Both states are in " + file;
        } catch (IOException e) {
            return " " + UserError.cannot("write", file, e).getMessage();
        }
    }
}
