package sirocco.core.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** What one reading of data files has met so far: its mistakes, and the ids that entries may refer to. */
final class Findings {
    private final List<Problem> problems = new ArrayList<>();
    private final Map<EntryKind, SortedSet<Integer>> ids = new EnumMap<>(EntryKind.class);
    private int count;

    void report(SourcePosition spot, String message) {
        if (count++ < Limits.PROBLEMS) {
            problems.add(new Problem(spot.file(), spot.line(), spot.field(), message));
        }
    }

    /** Reports a value of the wrong type or size, and gives nothing in its place. */
    Optional<Node> expected(Node node, String wanted) {
        report(node.spot(), "expected " + wanted + ", but found " + node.described());
        return Optional.empty();
    }

    int count() {
        return count;
    }

    /** Whether so much is wrong that reading on would add nothing to the report. */
    boolean full() {
        return count > Limits.PROBLEMS;
    }

    SortedSet<Integer> ids(EntryKind kind) {
        return ids.computeIfAbsent(kind, unused -> new TreeSet<>());
    }

    /** The mistakes in the order of files and lines. */
    List<Problem> problems() {
        List<Problem> sorted = new ArrayList<>(problems);
        sorted.sort(Comparator.comparing(Problem::file).thenComparingInt(Problem::line));
        if (full()) {
            String file = sorted.get(sorted.size() - 1).file();
            sorted.add(
                    new Problem(file, 0, "", "there are more than " + Limits.PROBLEMS + " mistakes; fix these first"));
        }
        return sorted;
    }
}
