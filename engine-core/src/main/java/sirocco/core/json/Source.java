package sirocco.core.json;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import sirocco.core.io.TextDecoder;
import sirocco.core.io.UserError;

/** The text of one data file, under the name that messages give it. */
public record Source(String name, String text) {
    /** Reads a file, or every data file in and below a folder, in order of name. */
    public static List<Source> readAll(Path path, Findings findings) {
        List<Source> sources = new ArrayList<>();
        long total = 0;
        for (Path file : Files.isDirectory(path) ? filesIn(path, findings) : List.of(path)) {
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
                if (bytes.length > Limits.FILE_BYTES) {
                    findings.report(
                            SourcePosition.of(file.toString()),
                            "is larger than the limit of 1 MiB; shorten it, or split a list of entries into several files");
                    continue;
                }
                total += bytes.length;
                if (total > Limits.TOTAL_BYTES) {
                    findings.report(
                            SourcePosition.of(path.toString()),
                            "holds more than the limit of 4 MiB of data files; remove some");
                    return List.of();
                }
                sources.add(decode(file.toString(), bytes));
            } catch (IOException failure) {
                findings.report(
                        SourcePosition.of(file.toString()),
                        String.valueOf(UserError.cannot("read", file, failure).getMessage()));
            }
        }
        return sources;
    }

    public static Source decode(String name, byte[] bytes) {
        return new Source(name, TextDecoder.decode(bytes));
    }

    /** A file of the game's own, which lies beside a class. */
    public static Source resource(Class<?> beside, String name) {
        try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
            return decode("built-in " + name, in.readAllBytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static List<Path> filesIn(Path folder, Findings findings) {
        List<Path> files = new ArrayList<>();
        try {
            collect(folder, 0, files, findings);
        } catch (IOException failure) {
            throw UserError.cannot("read", folder, failure);
        }
        if (files.size() > Limits.FILES) {
            findings.report(
                    SourcePosition.of(folder.toString()),
                    "holds more than the limit of " + Limits.FILES + " data files; put several entries in one list");
            return List.of();
        }
        return files;
    }

    private static void collect(Path folder, int depth, List<Path> files, Findings findings) throws IOException {
        List<Path> children;
        try (Stream<Path> listed = Files.list(folder)) {
            children = listed.sorted(Comparator.comparing(Path::toString)).toList();
        }
        for (Path child : children) {
            String name = String.valueOf(child.getFileName()).toLowerCase(Locale.ROOT);
            if (name.startsWith(".") || files.size() > Limits.FILES || findings.full()) {
                continue;
            }
            if (!Files.isDirectory(child)) {
                if (name.matches(".*(?<!\\.schema)\\.jsonc?") && (Files.isRegularFile(child) || !Files.exists(child))) {
                    files.add(child);
                }
            } else if (depth < Limits.FOLDER_DEPTH) {
                collect(child, depth + 1, files, findings);
            } else {
                findings.report(
                        SourcePosition.of(child.toString()),
                        "lies deeper than the limit of " + Limits.FOLDER_DEPTH + " folders; move its files up");
            }
        }
    }
}
