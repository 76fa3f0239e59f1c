package sirocco.tools.diff;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.image.Image;
import sirocco.core.io.UserError;
import sirocco.render.image.Png;
import sirocco.tools.page.HtmlPage;

/** Two sets of PNG files, compared by name. */
final class Comparison {
    private final SortedMap<String, Path> before;
    private final SortedMap<String, Path> after;
    private final List<Difference> differences;

    Comparison(SortedMap<String, Path> before, SortedMap<String, Path> after, Tolerance tolerance) {
        this.before = before;
        this.after = after;
        this.differences = Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .sorted()
                .map(name -> Difference.of(name, read(before, name), read(after, name), tolerance))
                .toList();
    }

    /** The PNG files directly in a folder, by name. */
    static SortedMap<String, Path> picturesIn(Path folder) {
        SortedMap<String, Path> pictures = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.[pP][nN][gG]")) {
            files.forEach(file -> pictures.put(file.getFileName().toString(), file));
        } catch (IOException failure) {
            throw UserError.cannot("read", folder, failure);
        }
        return pictures;
    }

    List<Difference> differences() {
        return differences;
    }

    boolean passed() {
        return differences.stream().allMatch(Difference::passed);
    }

    String text() {
        return differences.stream()
                .map(difference -> String.format(Locale.ROOT, "%-14s %s%n", difference.name(), difference.describe()))
                .collect(Collectors.joining());
    }

    /** Writes a page with before, after and difference for each picture that changed, and returns its path. */
    Path writeReport(Path folder) {
        HtmlPage page = new HtmlPage(passed() ? "The pictures match" : "The pictures differ");
        for (Difference difference : differences) {
            page.add(
                    "<h2 class=\"%s\">%s</h2><p>%s</p>",
                    difference.passed() ? "good" : "bad", difference.name(), difference.describe());
            if (difference.status() != Difference.State.SAME) {
                show(page, difference, folder);
            }
        }
        Path file = folder.resolve("index.html");
        page.write(file);
        return file;
    }

    private void show(HtmlPage page, Difference difference, Path folder) {
        Image old = read(before, difference.name());
        Image current = read(after, difference.name());
        page.add("<div class=\"row\">");
        figure(page, "before", old);
        figure(page, "after", current);
        if (old != null && current != null && difference.status() == Difference.State.CHANGED) {
            Image changes = Difference.picture(old, current);
            figure(page, "difference", changes);
            Png.write(changes, folder.resolve("differences").resolve(difference.name()));
        }
        page.add("</div>");
    }

    private static void figure(HtmlPage page, String caption, @Nullable Image image) {
        if (image != null) {
            page.add(
                    "<figure><img alt=\"%s\" src=\"%s\"><figcaption>%s</figcaption></figure>",
                    caption, HtmlPage.inline(image), caption);
        }
    }

    private static @Nullable Image read(SortedMap<String, Path> files, String name) {
        Path file = files.get(name);
        return file == null ? null : Png.read(file);
    }
}
