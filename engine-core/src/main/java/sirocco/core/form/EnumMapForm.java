package sirocco.core.form;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;

/** An object that has a like value for every constant of an enum. */
record EnumMapForm(ChoiceForm keys, ValueForm values, FieldSet fields) implements ValueForm {
    static EnumMapForm of(String noun, String meaning, ChoiceForm keys, ValueForm values) {
        List<DataField> fields = keys.names().stream()
                .map(name -> DataField.required(name, values, meaning + ", for " + name))
                .toList();
        return new EnumMapForm(keys, values, new FieldSet(noun, "", fields));
    }

    @Override
    public Optional<Node> check(Node node, Findings findings) {
        return fields.check(node, findings);
    }

    @Override
    public JsonSchema schema(boolean partial) {
        return fields.schema(partial);
    }

    @Override
    public Object bind(Node node, Binding binding) {
        Map<Object, Object> bound = new LinkedHashMap<>();
        node.members()
                .forEach((key, value) -> bound.put(keys.bind(value.with(key), binding), values.bind(value, binding)));
        return Collections.unmodifiableMap(bound);
    }

    @Override
    public Object unbind(Object value) {
        Map<Object, Object> written = new LinkedHashMap<>();
        for (Object key : keys.values()) {
            written.put(keys.unbind(key), values.unbind(Objects.requireNonNull(((Map<?, ?>) value).get(key))));
        }
        return written;
    }
}
