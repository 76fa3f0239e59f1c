package sirocco.core.form;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.json.Node;

/**
 * One key of an object.
 *
 * @param fallback what it is when it is left out, in canonical form, if anything
 * @param conditions what earlier fields must be for it to belong
 * @param ceiling the key of a number that it may not exceed, or empty
 * @param since the version of the format that brought it
 */
public record DataField(
        String name,
        ValueForm form,
        String meaning,
        boolean required,
        @Nullable Node fallback,
        List<Condition> conditions,
        String ceiling,
        int since) {
    /** The key by which editors find their schema. The game has no use for it. */
    public static final DataField SCHEMA_LINK =
            optional("$schema", new TextForm(2000, "", ""), "Where editors find this schema");

    /** An earlier field has one of these values. */
    public record Condition(String field, List<String> values) {}

    public static DataField optional(String name, ValueForm form, String meaning) {
        return new DataField(name, form, meaning, false, null, List.of(), "", 1);
    }

    static DataField required(String name, ValueForm form, String meaning) {
        return new DataField(name, form, meaning, true, null, List.of(), "", 1);
    }

    /** The same field, within one variant. */
    DataField within(Condition variant) {
        List<Condition> all =
                Stream.concat(Stream.of(variant), conditions.stream()).toList();
        return new DataField(name, form, meaning, required, fallback, all, ceiling, since);
    }

    JsonSchema schema(boolean partial) {
        String unit = form instanceof Quantity quantity ? quantity.unit().words() : "";
        JsonSchema schema = form.schema(partial)
                .and(
                        "description",
                        meaning + "." + (unit.isEmpty() ? "" : " In " + unit + ".")
                                + (since > 1 ? " From format " + since + " on." : ""));
        return fallback == null ? schema : schema.and("default", fallback);
    }
}
