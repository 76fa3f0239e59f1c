package sirocco.tools.diff;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.image.Image;
import sirocco.core.io.UserError;
import sirocco.render.image.Png;
import sirocco.render.image.Raster;
import sirocco.tools.page.HtmlPage;

/**
 * A folder with {@code index.html}, which shows before, after and difference for each picture that changed, and with
 * {@code differences/}. It replaces the last report there, and touches no other file.
 */
final class DiffReport {
    private static final String MATCH = "The pictures match";
    private static final String DIFFER = "The pictures differ";

    /** The heading of a picture that has a file in {@code differences/}. */
    private static final Pattern HEADING =
            Pattern.compile("<h2 class=\"\\w+\">([^<]*)</h2><p>(?:\\d+ pixels changed|resized)");

    private final Path page;
    private final Path differences;

    /** The files of the last report in this folder. */
    private final List<Path> earlier = new ArrayList<>();

    DiffReport(Path folder) {
        page = folder.resolve("index.html");
        differences = folder.resolve("differences");
        try {
            findEarlier();
        } catch (IOException failure) {
            throw UserError.cannot("read", page, failure);
        }
    }

    /** Whether a file is part of the last report, which may lie inside a folder that is compared. */
    boolean wrote(Path file) {
        return earlier.stream().anyMatch(own -> isSameFile(own, file));
    }

    void remove() {
        for (Path file : earlier) {
            try {
                Files.delete(file);
            } catch (IOException failure) {
                throw UserError.cannot("remove", file, failure);
            }
        }
        earlier.clear();
    }

    /** Returns the path of the page. */
    Path write(Comparison comparison) {
        refuseToReplaceInputs(comparison);
        remove();
        HtmlPage html = new HtmlPage(comparison.passed() ? MATCH : DIFFER);
        html.run("slider.js");
        comparison.byPath().forEach((name, difference) -> {
            html.add(
                    "<h2 class=\"%s\">%s</h2><p>%s</p>",
                    difference.passed() ? "good" : "bad", difference.name(), difference.describe());
            if (difference.status() != Difference.State.SAME && difference.error() == null) {
                show(html, comparison, name);
            }
        });
        html.write(page);
        return page;
    }

    private void show(HtmlPage html, Comparison comparison, Path name) {
        try (Raster old = comparison.before.read(name);
                Raster current = comparison.after.read(name)) {
            html.add("<div class=\"row\">");
            figure(html, "before", old == null ? null : old.toImage());
            figure(html, "after", current == null ? null : current.toImage());
            if (old != null && current != null) {
                Image changes = DifferencePicture.of(old, current);
                figure(html, "difference", changes);
                Png.write(changes, differences.resolve(name));
            }
            html.add("</div>");
        }
    }

    private static void figure(HtmlPage html, String caption, @Nullable Image image) {
        if (image != null) {
            html.add(
                    "<figure><img alt=\"%s\" src=\"%s\"><figcaption>%s</figcaption></figure>",
                    caption, HtmlPage.inline(image), caption);
        }
    }

    private void refuseToReplaceInputs(Comparison comparison) {
        List<Path> replaced = Stream.concat(
                        earlier.stream(), comparison.byPath().keySet().stream().map(differences::resolve))
                .filter(Files::exists)
                .toList();
        Stream.of(comparison.before, comparison.after)
                .flatMap(set -> set.files().values().stream())
                .filter(input -> replaced.stream().anyMatch(file -> isSameFile(file, input)))
                .findFirst()
                .ifPresent(input -> {
                    throw new UserError("The report would replace " + input + ". Give --out another folder.");
                });
    }

    private void findEarlier() throws IOException {
        String html = Files.isRegularFile(page) ? new String(Files.readAllBytes(page), StandardCharsets.UTF_8) : "";
        if (Stream.of(MATCH, DIFFER).noneMatch(title -> html.contains("<title>" + title + "</title>"))) {
            return;
        }
        Set<String> names =
                HEADING.matcher(html).results().map(found -> found.group(1)).collect(Collectors.toSet());
        if (Files.isDirectory(differences)) {
            try (Stream<Path> files = Files.walk(differences)) {
                files.filter(Files::isRegularFile)
                        .filter(file -> names.contains(HtmlPage.escape(PictureSet.spell(differences.relativize(file)))))
                        .forEach(earlier::add);
            }
        }
        earlier.add(page);
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return one.getFileName().equals(other.getFileName()) && Files.isSameFile(one, other);
        } catch (IOException gone) {
            return false;
        }
    }
}
