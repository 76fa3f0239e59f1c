package sirocco.core.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;

/**
 * The keys of an object. Its canonical form has them in this order, with those left out filled in.
 *
 * @param noun what messages call it; {@code %s} stands for the value of the key {@code tag}
 */
public record FieldSet(String noun, String tag, List<DataField> fields) {
    /** The same object, with keys of the file's own ahead of the others. */
    public FieldSet after(List<DataField> leading) {
        return new FieldSet(
                noun, tag, Stream.concat(leading.stream(), fields.stream()).toList());
    }

    public List<String> keys() {
        return fields.stream().map(DataField::name).distinct().toList();
    }

    public Optional<Node> check(Node node, Findings findings) {
        return node.isObject()
                ? new ObjectCheck(this, node, findings).run()
                : findings.expected(node, "an object in { }");
    }

    /** The cases of one key. */
    public List<DataField> named(String key) {
        return fields.stream().filter(field -> field.name().equals(key)).toList();
    }

    public JsonSchema schema(boolean partial) {
        JsonSchema properties = new JsonSchema();
        List<String> required = new ArrayList<>();
        List<JsonSchema> cases = new ArrayList<>();
        for (DataField field : fields) {
            boolean varies = named(field.name()).size() > 1;
            boolean needed = field.required() && !partial;
            properties.and(
                    field.name(),
                    varies ? new JsonSchema().and("description", field.meaning() + ".") : field.schema(partial));
            if (!field.conditions().isEmpty() && (varies || needed)) {
                JsonSchema then =
                        new JsonSchema().and("properties", new JsonSchema().and(field.name(), field.schema(partial)));
                cases.add(schemaOfCase(
                        field.conditions().get(0), needed ? then.and("required", List.of(field.name())) : then));
            } else if (needed) {
                required.add(field.name());
            }
        }
        JsonSchema schema =
                JsonSchema.ofType("object").and("properties", properties).and("additionalProperties", false);
        if (!required.isEmpty()) {
            schema.and("required", required);
        }
        return cases.isEmpty() ? schema : schema.and("allOf", cases);
    }

    static JsonSchema schemaOfCase(DataField.Condition condition, JsonSchema then) {
        JsonSchema test = new JsonSchema()
                .and("properties", new JsonSchema().and(condition.field(), JsonSchema.anyCase(condition.values(), "")))
                .and("required", List.of(condition.field()));
        return new JsonSchema().and("if", test).and("then", then);
    }
}
