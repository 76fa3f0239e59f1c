package sirocco.core.form;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sirocco.core.json.Node;

/** A sealed interface of records: an object whose tag says which of them it is. */
final class VariantForm implements ObjectForm {
    private final List<RecordForm> variants;
    private final List<String> names;
    private final DataField tag;
    private final FieldSet fields;

    VariantForm(String noun, String key, String meaning, List<String> names, List<RecordForm> variants) {
        this.variants = variants;
        this.names = names;
        this.tag = DataField.required(key, new ChoiceForm(names, names), meaning);
        List<DataField> all = new ArrayList<>(List.of(tag));
        for (int i = 0; i < variants.size(); i++) {
            for (DataField field : variants.get(i).fields().fields()) {
                if (field.name().equals(key)) {
                    throw new IllegalArgumentException(names.get(i) + " has a field with the key of the tag, " + key);
                }
                all.add(field.within(condition(i)));
            }
        }
        this.fields = new FieldSet(noun, key, List.copyOf(all));
    }

    @Override
    public FieldSet fields() {
        return fields;
    }

    @Override
    public JsonSchema schema(boolean partial, List<DataField> leading) {
        List<JsonSchema> cases = new ArrayList<>();
        for (int i = 0; i < variants.size(); i++) {
            DataField own = DataField.required(tag.name(), new ChoiceForm(List.of(names.get(i)), names), tag.meaning());
            List<DataField> ahead =
                    Stream.concat(leading.stream(), Stream.of(own)).toList();
            cases.add(FieldSet.schemaOfCase(condition(i), variants.get(i).schema(partial, ahead)));
        }
        JsonSchema schema =
                JsonSchema.ofType("object").and("properties", new JsonSchema().and(tag.name(), tag.schema(false)));
        return (partial ? schema : schema.and("required", List.of(tag.name()))).and("allOf", cases);
    }

    @Override
    public Object bind(Node node, Binding binding) {
        return variants.get(names.indexOf(node.get(tag.name()).text())).bind(node, binding);
    }

    @Override
    public Map<String, Object> unbind(Object value) {
        int index = variants.stream()
                .<Class<?>>map(variant -> variant.constructor().getDeclaringClass())
                .toList()
                .indexOf(value.getClass());
        Map<String, Object> written = new LinkedHashMap<>();
        written.put(tag.name(), names.get(index));
        written.putAll(variants.get(index).unbind(value));
        return written;
    }

    private DataField.Condition condition(int variant) {
        return new DataField.Condition(tag.name(), List.of(names.get(variant)));
    }
}
