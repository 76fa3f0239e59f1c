package sirocco.core.data;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One object of a JSON Schema, with its keywords in the order in which they were added. */
final class JsonSchema extends AbstractMap<String, Object> {
    private static final int LONGEST_LINK = 2000;

    private final Map<String, Object> keywords = new LinkedHashMap<>();

    static JsonSchema ofType(String type) {
        return new JsonSchema().and("type", type);
    }

    /** A string that is one of the names, in any letter case, followed by a pattern. */
    static JsonSchema anyCase(List<String> names, String ending) {
        StringBuilder pattern = new StringBuilder();
        for (char letter : String.join("|", names).toCharArray()) {
            pattern.append(Character.isLetter(letter) ? "[" + letter + Character.toUpperCase(letter) + "]" : letter);
        }
        return ofType("string").and("pattern", "^(" + pattern + ")" + ending + "$");
    }

    /** The schema of a file that holds one entry of a kind, or a list of them. */
    static JsonSchema ofFile(EntryKind kind) {
        JsonSchema entry = new JsonSchema().and("$ref", "#/definitions/entry");
        return new JsonSchema()
                .and("$schema", "http://json-schema.org/draft-07/schema#")
                .and("title", "Sirocco " + kind)
                .and("anyOf", List.of(entry, ofType("array").and("items", entry)))
                .and("definitions", new JsonSchema().and("entry", ofEntry(kind)));
    }

    private static JsonSchema ofEntry(EntryKind kind) {
        ObjectForm form = kind.form();
        List<DataField> fields = new ArrayList<>(form.fields());
        fields.add(DataField.of(Library.SCHEMA_KEY, new ValueForm.Text(LONGEST_LINK), "Where editors find this schema")
                .optional());
        ObjectForm linked = new ObjectForm(form.noun(), fields, form.orders());
        return switch (kind) {
            case BUFF, SKILL -> linked.schema(false);
            case TUNING -> linked.schema(true).and("required", List.of(kind.key));
            case WEAPON ->
                new JsonSchema()
                        .and("if", new JsonSchema().and("required", List.of(Library.BASE_KEY)))
                        .and("then", linked.schema(true).and("required", List.of(kind.key)))
                        .and("else", linked.schema(false));
        };
    }

    JsonSchema and(String keyword, Object value) {
        keywords.put(keyword, value);
        return this;
    }

    @Override
    public Set<Map.Entry<String, Object>> entrySet() {
        return keywords.entrySet();
    }
}
