package sirocco.core.data;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import sirocco.core.content.Content;
import sirocco.core.io.UserError;
import sirocco.core.json.Findings;
import sirocco.core.json.JsonWriter;
import sirocco.core.json.Limits;
import sirocco.core.json.Problem;
import sirocco.core.json.Source;
import sirocco.core.json.SourcePosition;

/** Where content comes from: the built-in files, a folder laid over them, or the bytes in a replay or from a host. */
public final class DataFiles {
    private static final List<String> BUILT_IN_FILES =
            List.of("buffs.json", "skills.json", "weapons.json", "attachments.json", "tuning.json", "modes.json");

    /**
     * What some files came to.
     *
     * @param canonical their sound entries, as one data file in canonical form
     * @param entries how many of those there are
     * @param warnings what is allowed, but probably not what was meant
     * @param notes what the game makes of a value, where that differs from what was written
     */
    public record Report(
            String canonical, int entries, List<Problem> problems, List<Problem> warnings, List<Problem> notes) {}

    /** Read when first needed, once. */
    private static final class BuiltIn {
        static final Library LIBRARY = standalone(
                BUILT_IN_FILES.stream()
                        .map(name -> Source.resource(DataFiles.class, name))
                        .toList(),
                List.of(),
                "The built-in data");
        static final Content CONTENT = LIBRARY.content();
    }

    private DataFiles() {}

    public static Content builtIn() {
        return BuiltIn.CONTENT;
    }

    /**
     * The built-in content, with the entries of a file or folder laid over it.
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
        Library own =
                readMod(sourcesAt(path, findings), BuiltIn.LIBRARY, findings).own();
        return new Report(own.canonical(), own.size(), findings.problems(), findings.warnings(), FireRates.notes(own));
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
        return Arrays.equals(bytes, toBytes(builtIn())) ? builtIn() : fromBytes(bytes, "[]");
    }

    /** The same for what an older game wrote. {@code underlay} is a data file with the fields and entries that it lacks. */
    public static Content fromBytes(byte[] bytes, String underlay) {
        if (bytes.length > Limits.TOTAL_BYTES) {
            throw new UserError("The match's data is larger than the limit of 4 MiB, so it is damaged.");
        }
        List<Source> under = List.of(new Source("the older game's numbers", underlay));
        return standalone(List.of(Source.decode("match data", bytes)), under, "The match's data")
                .content();
    }

    /** A JSON Schema for each kind of entry, by file name. Each accepts one entry or a list of them. */
    public static SortedMap<String, String> schemas() {
        SortedMap<String, String> schemas = new TreeMap<>();
        for (EntryKind kind : EntryKind.values()) {
            schemas.put(kind + ".schema.json", JsonWriter.write(kind.schema()));
        }
        return schemas;
    }

    static LibraryReader.Result readMod(List<Source> sources, Library builtIn, Findings findings) {
        List<Draft> drafts = Draft.readAll(sources, findings);
        return LibraryReader.read(drafts, BuiltInIds.makeRoom(builtIn, drafts), Limits.ENTRIES, findings);
    }

    /** Data that lies over nothing, and so may hold as many built-in entries as a mod's. */
    static Library standalone(List<Source> sources, List<Source> under, String subject) {
        Findings findings = new Findings();
        List<Draft> drafts = Draft.readAll(sources, findings);
        if (findings.count() == 0 && drafts.stream().noneMatch(draft -> draft.kind() == EntryKind.TUNING)) {
            findings.report(SourcePosition.of(sources.get(0).name()), "has no tuning, so it is incomplete");
        }
        findings.refuseMistakes(subject);
        List<Draft> whole = Draft.over(drafts, Draft.readAll(under, findings));
        Library library = LibraryReader.read(whole, new Library(), 2 * Limits.ENTRIES, findings)
                .all();
        findings.refuseMistakes(subject);
        return library;
    }

    private static List<Source> sourcesAt(Path path, Findings findings) {
        if (!Files.exists(path)) {
            throw UserError.cannot("read", path, new NoSuchFileException(path.toString()));
        }
        return Source.readAll(path, findings);
    }

    private static Content overBuiltIn(List<Source> sources, Findings findings, String subject) {
        Library library = readMod(sources, BuiltIn.LIBRARY, findings).all();
        findings.refuseMistakes(subject);
        return library.content();
    }
}
