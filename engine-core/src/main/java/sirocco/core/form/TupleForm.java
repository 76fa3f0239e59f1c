package sirocco.core.form;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;

/** A record that is written as a short list of its components. */
record TupleForm(RecordForm named) implements ValueForm {
    @Override
    public Optional<Node> check(Node node, Findings findings) {
        if (!node.isList()) {
            return findings.expected(
                    node, "a list, [" + String.join(", ", named.fields().keys()) + "]");
        }
        int before = findings.count();
        List<DataField> fields = fields();
        List<Node> items = new ArrayList<>();
        ListForm.checkSize(node, node.items().size(), fewest(), fields.size(), findings);
        for (int i = 0; i < Math.min(fields.size(), node.items().size()); i++) {
            fields.get(i).form().check(node.items().get(i), findings).ifPresent(items::add);
        }
        return findings.count() == before && !findings.full() ? Optional.of(node.with(items)) : Optional.empty();
    }

    @Override
    public JsonSchema schema(boolean partial) {
        return JsonSchema.ofType("array")
                .and(
                        "items",
                        fields().stream().map(field -> field.schema(false)).toList())
                .and("minItems", fewest())
                .and("maxItems", fields().size());
    }

    @Override
    public Object bind(Node node, Binding binding) {
        Map<String, Node> members = new LinkedHashMap<>();
        for (Node item : node.items()) {
            members.put(fields().get(members.size()).name(), item);
        }
        return binding.make(named, node, members);
    }

    @Override
    public Object unbind(Object value) {
        List<Object> items = new ArrayList<>();
        int needed = 0;
        for (DeclaredField component : named.components()) {
            DataField field = component.cases().get(0);
            Optional<?> held = component.of(value);
            if (held.isEmpty()) {
                break;
            }
            items.add(field.form().unbind(held.get()));
            if (!DeclaredField.isDefault(field, held.get())) {
                needed = items.size();
            }
        }
        return items.subList(0, needed);
    }

    private List<DataField> fields() {
        return named.fields().fields();
    }

    private int fewest() {
        int fewest = fields().size();
        while (fewest > 0 && !fields().get(fewest - 1).required()) {
            fewest--;
        }
        return fewest;
    }
}
