package sirocco.core.data;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sirocco.core.content.Content;
import sirocco.core.io.UserError;

/** Where content comes from: the built-in files, a folder laid over them, or the bytes in a replay or from a host. */
public final class DataFiles {
    private static final List<String> BUILT_IN_FILES =
            List.of("buffs.json", "skills.json", "weapons.json", "tuning.json");

    /**
     * What some files came to.
     *
     * @param canonical their sound entries, as one data file in canonical form
     * @param entries how many of those there are
     */
    public record Report(String canonical, int entries, List<Problem> problems) {}

    /** Read when first needed, once. */
    private static final class BuiltIn {
        static final Library LIBRARY =
                standalone(BUILT_IN_FILES.stream().map(BuiltIn::resource).toList(), "The built-in data");
        static final Content CONTENT = Conversion.content(LIBRARY);

        private static Source resource(String name) {
            try (InputStream in = Objects.requireNonNull(DataFiles.class.getResourceAsStream(name), name)) {
                return Source.decode("built-in " + name, in.readAllBytes());
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    private DataFiles() {}

    public static Content builtIn() {
        return BuiltIn.CONTENT;
    }

    /**
     * The built-in content, with the entries of a file or folder added to it or replacing it by id.
     *
     * @throws UserError listing every mistake
     */
    public static Content load(Path path) {
        Findings findings = new Findings();
        return overBuiltIn(sourcesAt(path, findings), findings, "The data in " + path);
    }

    /** The same for the text of one data file. */
    public static Content parse(String json) {
        return overBuiltIn(List.of(new Source("data", json)), new Findings(), "The data");
    }

    /** Checks a file or folder as {@link #load} does, but returns the mistakes instead of throwing. */
    public static Report check(Path path) {
        Findings findings = new Findings();
        Library library = Library.read(sourcesAt(path, findings), BuiltIn.LIBRARY, findings);
        int entries = Stream.of(EntryKind.values())
                .mapToInt(kind -> library.all(kind).size())
                .sum();
        return new Report(library.canonical(), entries, findings.problems());
    }

    /** The whole content, complete in itself, so that later changes to the built-in files do not reach it. */
    public static byte[] toBytes(Content content) {
        return content.canonical().getBytes(StandardCharsets.UTF_8);
    }

    /**
     * Reads what {@link #toBytes} wrote, checking it as strictly as any file.
     *
     * @throws UserError if it is damaged, too large or of a newer format
     */
    public static Content fromBytes(byte[] bytes) {
        if (Arrays.equals(bytes, toBytes(builtIn()))) {
            return builtIn();
        }
        if (bytes.length > Limits.TOTAL_BYTES) {
            throw new UserError("The match's data is larger than the limit of 4 MiB, so it is damaged.");
        }
        return Conversion.content(standalone(List.of(Source.decode("match data", bytes)), "The match's data"));
    }

    /** A JSON Schema for each kind of entry, by file name. Each accepts one entry or a list of them. */
    public static SortedMap<String, String> schemas() {
        SortedMap<String, String> schemas = new TreeMap<>();
        for (EntryKind kind : EntryKind.values()) {
            schemas.put(kind + ".schema.json", JsonWriter.write(JsonSchema.ofFile(kind)));
        }
        return schemas;
    }

    private static List<Source> sourcesAt(Path path, Findings findings) {
        if (!Files.exists(path)) {
            throw UserError.cannot("read", path, new NoSuchFileException(path.toString()));
        }
        return Source.readAll(path, findings);
    }

    private static Content overBuiltIn(List<Source> sources, Findings findings, String subject) {
        Library library = Library.read(sources, BuiltIn.LIBRARY, findings);
        refuseMistakes(findings, subject);
        return Conversion.content(library.over(BuiltIn.LIBRARY));
    }

    private static Library standalone(List<Source> sources, String subject) {
        Findings findings = new Findings();
        Library library = Library.read(sources, new Library(), findings);
        if (findings.count() == 0 && library.all(EntryKind.TUNING).isEmpty()) {
            findings.report(SourcePosition.of(sources.get(0).name()), "has no tuning, so it is incomplete");
        }
        refuseMistakes(findings, subject);
        return library;
    }

    private static void refuseMistakes(Findings findings, String subject) {
        if (findings.count() > 0) {
            throw new UserError(findings.problems().stream()
                    .map(Problem::toString)
                    .collect(Collectors.joining("\n", subject + " cannot be used:\n", "")));
        }
    }
}
