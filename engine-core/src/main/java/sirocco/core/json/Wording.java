package sirocco.core.json;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** The pieces of error messages. */
public final class Wording {
    private static final int LONGEST_QUOTE = 48;

    private Wording() {}

    /** Text from a file, cut short and made safe to print on one line. */
    public static String shorten(String text) {
        String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return start.replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}]", "?");
    }

    public static String quote(String text) {
        return '"' + shorten(text) + '"';
    }

    /** The known name that a wrong one was most likely meant to be. */
    public static Optional<String> nearest(String wrong, Collection<String> known) {
        String typed = shorten(wrong).strip().toLowerCase(Locale.ROOT);
        return known.stream()
                .filter(name -> distance(typed, name) <= Math.max(1, Math.max(name.length(), typed.length()) / 3))
                .min(Comparator.comparingInt(name -> distance(typed, name)));
    }

    /** The end of a message about a wrong name: the nearest right one, or else all of them. */
    public static String suggestion(String wrong, Collection<String> known) {
        return nearest(wrong, known)
                .map(name -> "did you mean " + quote(name) + "?")
                .orElseGet(() -> "use one of " + String.join(", ", known));
    }

    /** The fewest insertions, deletions, changes and swaps of neighbours that turn one word into the other. */
    private static int distance(String from, String to) {
        int[][] edits = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int change = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(change, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[from.length()][to.length()];
    }
}
