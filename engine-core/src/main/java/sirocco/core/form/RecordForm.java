package sirocco.core.form;

import java.lang.reflect.Constructor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sirocco.core.json.Node;

/** A record that is written as an object. */
record RecordForm(Constructor<?> constructor, List<DeclaredField> components, FieldSet fields) implements ObjectForm {
    @Override
    public JsonSchema schema(boolean partial, List<DataField> leading) {
        return fields.after(leading).schema(partial);
    }

    @Override
    public Object bind(Node node, Binding binding) {
        return binding.make(this, node, node.members());
    }

    /** Leaves out what is the default, and what does not belong. */
    @Override
    public Map<String, Object> unbind(Object value) {
        Map<String, Object> all = new LinkedHashMap<>();
        Map<String, Object> written = new LinkedHashMap<>();
        for (DeclaredField component : components) {
            component.cases().stream()
                    .filter(field -> field.conditions().stream()
                            .allMatch(condition -> all.get(condition.field()) instanceof String decider
                                    && condition.values().contains(decider)))
                    .findFirst()
                    .ifPresent(field -> component.of(value).ifPresent(held -> {
                        Object json = field.form().unbind(held);
                        all.put(field.name(), json);
                        if (!DeclaredField.isDefault(field, held)) {
                            written.put(field.name(), json);
                        }
                    }));
        }
        return written;
    }
}
