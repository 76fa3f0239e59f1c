package sirocco.tools.diff;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.io.UserError;
import sirocco.net.wire.PlainText;
import sirocco.render.image.Raster;

/** Two sets of PNG files, compared by name. A file that cannot be read fails, and the others are still compared. */
final class Comparison {
    final PictureSet before;
    final PictureSet after;

    private final SortedMap<Path, Difference> differences = new TreeMap<>();

    Comparison(PictureSet before, PictureSet after, Tolerance tolerance) {
        this.before = before;
        this.after = after;
        Stream.concat(before.files().keySet().stream(), after.files().keySet().stream())
                .forEach(name -> differences.computeIfAbsent(name, both -> compare(both, tolerance)));
    }

    SortedMap<Path, Difference> byPath() {
        return differences;
    }

    List<Difference> differences() {
        return List.copyOf(differences.values());
    }

    boolean passed() {
        return differences.values().stream().allMatch(Difference::passed);
    }

    /** Why the first file that could not be read could not, or null if all were read. */
    @Nullable
    String error() {
        return differences.values().stream()
                .map(Difference::error)
                .filter(Objects::nonNull)
                .map(Comparison::printable)
                .findFirst()
                .orElse(null);
    }

    String text() {
        return differences.values().stream()
                .map(difference -> String.format(
                        Locale.ROOT, "%-14s %s%n", printable(difference.name()), printable(difference.describe())))
                .collect(Collectors.joining());
    }

    private Difference compare(Path name, Tolerance tolerance) {
        try (Raster old = before.read(name);
                Raster current = after.read(name)) {
            return Difference.of(PictureSet.spell(name), old, current, tolerance);
        } catch (UserError unreadable) {
            return Difference.unreadable(PictureSet.spell(name), String.valueOf(unreadable.getMessage()));
        }
    }

    private static String printable(String text) {
        return PlainText.clean(text, text.length());
    }
}
