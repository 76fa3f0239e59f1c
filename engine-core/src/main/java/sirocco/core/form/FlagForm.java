package sirocco.core.form;

import java.util.Optional;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;

/** True or false. */
record FlagForm() implements ValueForm {
    @Override
    public Optional<Node> check(Node node, Findings findings) {
        return node.value() instanceof Boolean ? Optional.of(node) : findings.expected(node, "true or false");
    }

    @Override
    public JsonSchema schema(boolean partial) {
        return JsonSchema.ofType("boolean");
    }

    @Override
    public Object bind(Node node, Binding binding) {
        return node.value();
    }

    @Override
    public Object unbind(Object value) {
        return value;
    }
}
