package sirocco.core.form;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sirocco.core.json.Findings;
import sirocco.core.json.JsonReader;
import sirocco.core.json.JsonWriter;
import sirocco.core.json.Node;
import sirocco.core.json.Source;
import sirocco.core.json.SourcePosition;

/**
 * A kind of file that holds one declared record: reads it, writes it and gives its schema. The keys {@code format} and
 * {@code $schema} are the file's own, and no part of the record.
 */
public final class RecordFile<T> {
    private final Class<T> type;
    private final ObjectForm form;
    private final FormatVersion version;

    private RecordFile(Class<T> type, ObjectForm form, FormatVersion version) {
        this.type = type;
        this.form = form;
        this.version = version;
    }

    /**
     * Reads a record's declaration.
     *
     * @param subject what messages call such a file, such as "map plan"
     * @param version the version of its format that this game writes, and the newest that it reads
     * @throws IllegalArgumentException if the record is not fully declared
     */
    public static <T> RecordFile<T> of(Class<T> type, String subject, int version) {
        return of(type, new Declarations().formOf(type), subject, version);
    }

    /** The same for keys that are declared elsewhere than on a record. The form binds to a {@code type}. */
    public static <T> RecordFile<T> of(Class<T> type, ObjectForm form, String subject, int version) {
        return new RecordFile<>(type, form, new FormatVersion(subject, version));
    }

    /** Reads a file of up to 1 MiB. That it cannot be read is one more kind of mistake. */
    public Parsed<T> read(Path file) {
        Findings findings = new Findings();
        if (Files.isDirectory(file)) {
            findings.report(SourcePosition.of(file.toString()), "is a folder; name one " + version.subject() + " file");
            return parse(file.toString(), Optional.empty(), findings);
        }
        return parse(file.toString(), Source.readAll(file, findings).stream().findFirst(), findings);
    }

    /** Reads text, which messages call {@code name}. */
    public Parsed<T> parse(String name, String text) {
        return parse(name, Optional.of(new Source(name, text)), new Findings());
    }

    /** Reads a file of the game's own, which lies beside a class. */
    public Parsed<T> resource(Class<?> beside, String name) {
        Source source = Source.resource(beside, name);
        return parse(source.name(), source.text());
    }

    /** A file that reads back to an equal value. It leaves out every default. */
    public String write(T value) {
        Map<String, Object> file = new LinkedHashMap<>();
        file.put(FormatVersion.KEY, version.newest());
        file.putAll(form.unbind(value));
        return JsonWriter.write(file);
    }

    /** The JSON Schema, for editors. */
    public String schema() {
        return JsonWriter.write(JsonSchema.titled(version.subject())
                .and(form.schema(false, List.of(DataField.SCHEMA_LINK, version.field()))));
    }

    private Parsed<T> parse(String name, Optional<Source> source, Findings findings) {
        Binding binding = new Binding(findings, SourcePosition.of(name));
        T value = source.flatMap(text -> JsonReader.read(text, findings))
                .flatMap(root -> check(root, findings))
                .flatMap(canonical -> binding.bind(form, canonical))
                .map(type::cast)
                .orElse(null);
        return new Parsed<>("The " + version.subject() + " " + name, findings, binding, value);
    }

    private Optional<Node> check(Node root, Findings findings) {
        if (root.isObject()) {
            if (version.refuseIfNewer(root, findings)) {
                return Optional.empty();
            }
            root.members().remove(DataField.SCHEMA_LINK.name());
            findings.setFormat(version.of(root));
        }
        return form.fields().after(List.of(version.field())).check(root, findings);
    }
}
