package sirocco.core.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;

/** A list of like values. */
public record ListForm(ValueForm item, int fewest, int most) implements ValueForm {
    @Override
    public Optional<Node> check(Node node, Findings findings) {
        if (!node.isList()) {
            return findings.expected(node, "a list in [ ]");
        }
        int before = findings.count();
        int size = node.items().size();
        checkSize(node, size, fewest, most, findings);
        List<Node> items = new ArrayList<>();
        for (int i = 0; i < size && !findings.full(); i++) {
            item.check(node.items().get(i), findings).ifPresent(items::add);
        }
        return findings.count() == before && items.size() == size ? Optional.of(node.with(items)) : Optional.empty();
    }

    static void checkSize(Node node, int size, int fewest, int most, Findings findings) {
        if (size < fewest || size > most) {
            String allowed = fewest == most ? "exactly " + most : fewest + " to " + most;
            findings.report(node.position(), "has " + size + " items; give it " + allowed);
        }
    }

    @Override
    public JsonSchema schema(boolean partial) {
        return JsonSchema.ofType("array")
                .and("items", item.schema(false))
                .and("minItems", fewest)
                .and("maxItems", most);
    }

    @Override
    public Object bind(Node node, Binding binding) {
        return List.copyOf(
                node.items().stream().map(each -> item.bind(each, binding)).toList());
    }

    @Override
    public Object unbind(Object value) {
        return ((List<?>) value).stream().map(item::unbind).toList();
    }
}
