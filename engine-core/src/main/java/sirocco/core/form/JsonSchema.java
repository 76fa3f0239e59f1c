package sirocco.core.form;

import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One object of a JSON Schema, with its keywords in the order in which they were added. */
public final class JsonSchema extends AbstractMap<String, Object> {
    private final Map<String, Object> keywords = new LinkedHashMap<>();

    public static JsonSchema ofType(String type) {
        return new JsonSchema().and("type", type);
    }

    /** A string that is one of the names, in any letter case, followed by a pattern. */
    public static JsonSchema anyCase(List<String> names, String ending) {
        StringBuilder pattern = new StringBuilder();
        for (char letter : String.join("|", names).toCharArray()) {
            pattern.append(Character.isLetter(letter) ? "[" + letter + Character.toUpperCase(letter) + "]" : letter);
        }
        return ofType("string").and("pattern", "^(" + pattern + ")" + ending + "$");
    }

    /** The top of a schema file. */
    public static JsonSchema titled(String subject) {
        return new JsonSchema()
                .and("$schema", "http://json-schema.org/draft-07/schema#")
                .and("title", "Sirocco " + subject);
    }

    /** Adds all the keywords of another. */
    public JsonSchema and(JsonSchema other) {
        keywords.putAll(other);
        return this;
    }

    public JsonSchema and(String keyword, Object value) {
        keywords.put(keyword, value);
        return this;
    }

    @Override
    public Set<Map.Entry<String, Object>> entrySet() {
        return keywords.entrySet();
    }
}
