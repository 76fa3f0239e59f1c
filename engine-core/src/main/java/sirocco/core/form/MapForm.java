package sirocco.core.form;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;
import sirocco.core.json.Wording;

/** An object with like values, whose keys are the writer's own names. They keep the order in which they are written. */
record MapForm(TextForm keys, ValueForm values, int fewest, int most) implements ValueForm {
    @Override
    public Optional<Node> check(Node node, Findings findings) {
        if (!node.isObject()) {
            return findings.expected(node, "an object in { }");
        }
        int before = findings.count();
        Map<String, Node> canonical = new LinkedHashMap<>();
        ListForm.checkSize(node, node.members().size(), fewest, most, findings);
        node.members().forEach((written, value) -> {
            Optional<String> key = keys.check(value.with(written), findings).map(Node::text);
            Optional<Node> checked = values.check(value, findings);
            if (key.isPresent() && checked.isPresent() && canonical.put(key.get(), checked.get()) != null) {
                findings.report(value.position(), "duplicate key " + Wording.quote(key.get()) + "; remove one");
            }
        });
        return findings.count() == before && !findings.full() ? Optional.of(node.with(canonical)) : Optional.empty();
    }

    @Override
    public JsonSchema schema(boolean partial) {
        return JsonSchema.ofType("object")
                .and("propertyNames", keys.schema(false))
                .and("additionalProperties", values.schema(partial))
                .and("minProperties", partial ? 0 : fewest)
                .and("maxProperties", most);
    }

    @Override
    public Object bind(Node node, Binding binding) {
        Map<String, Object> bound = new LinkedHashMap<>();
        node.members().forEach((key, value) -> bound.put(key, values.bind(value, binding)));
        return Collections.unmodifiableMap(bound);
    }

    @Override
    public Object unbind(Object value) {
        Map<Object, Object> written = new LinkedHashMap<>();
        ((Map<?, ?>) value).forEach((key, member) -> written.put(key, values.unbind(member)));
        return written;
    }
}
