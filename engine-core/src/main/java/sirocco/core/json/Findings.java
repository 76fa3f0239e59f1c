package sirocco.core.json;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import sirocco.core.io.UserError;

/** What one reading of data files has met so far: its mistakes and warnings, and the ids that entries may refer to. */
public final class Findings {
    private final List<Problem> problems = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();
    private final Map<String, SortedSet<Integer>> ids = new TreeMap<>();
    private final Map<String, Map<Integer, Integer>> renumbered = new TreeMap<>();
    private int format = Integer.MAX_VALUE;
    private int count;

    public void report(SourcePosition position, String message) {
        if (count++ < Limits.PROBLEMS) {
            problems.add(position.problem(message));
        }
    }

    /** Notes something that is allowed, but probably not what was meant. */
    public void warn(SourcePosition position, String message) {
        if (warnings.size() < Limits.PROBLEMS) {
            warnings.add(position.problem(message));
        }
    }

    public List<Problem> warnings() {
        return List.copyOf(warnings);
    }

    /** The version of the format in which the value being checked is written. */
    public int format() {
        return format;
    }

    public void setFormat(int version) {
        format = version;
    }

    /** Throws a {@link UserError} that lists every mistake, if there is any. */
    public void refuseMistakes(String subject) {
        if (count > 0) {
            throw new UserError(problems().stream()
                    .map(Problem::toString)
                    .collect(Collectors.joining("\n", subject + " cannot be used:\n", "")));
        }
    }

    /** Reports a value of the wrong type or size, and gives nothing in its place. */
    public Optional<Node> expected(Node node, String wanted) {
        report(node.position(), "expected " + wanted + ", but found " + node.described());
        return Optional.empty();
    }

    public int count() {
        return count;
    }

    /** Whether so much is wrong that reading on would add nothing to the report. */
    public boolean full() {
        return count > Limits.PROBLEMS;
    }

    public SortedSet<Integer> ids(String kind) {
        return ids.computeIfAbsent(kind, unused -> new TreeSet<>());
    }

    /** The ids of a kind whose entries have moved, each with its new id. References to them follow. */
    public Map<Integer, Integer> renumbered(String kind) {
        return renumbered.computeIfAbsent(kind, unused -> new TreeMap<>());
    }

    /** Findings of their own, for trying a value in the same surroundings. */
    public Findings trial() {
        Findings trial = new Findings();
        trial.ids.putAll(ids);
        trial.format = format;
        return trial;
    }

    /** The mistakes in the order of files and lines. */
    public List<Problem> problems() {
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
