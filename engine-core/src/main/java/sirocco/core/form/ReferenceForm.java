package sirocco.core.form;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Collectors;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;

/** The id of an entry that exists, among the built-in ones or in any of the files. */
public record ReferenceForm(String kind) implements ValueForm {
    @Override
    public Optional<Node> check(Node node, Findings findings) {
        Optional<Node> id = Quantity.ID.check(node, findings).map(written -> {
            Integer moved = findings.renumbered(kind).get(written.number().intValue());
            return moved == null ? written : written.with(BigDecimal.valueOf(moved));
        });
        SortedSet<Integer> known = findings.ids(kind);
        if (id.isPresent() && !known.contains(id.get().number().intValue())) {
            String ids = known.stream().map(String::valueOf).collect(Collectors.joining(", "));
            findings.report(
                    node.position(),
                    "there is no " + kind + " " + id.get().number().toPlainString() + "; define it, or use one of "
                            + ids);
            return Optional.empty();
        }
        return id;
    }

    @Override
    public JsonSchema schema(boolean partial) {
        return Quantity.ID.schema(false);
    }

    @Override
    public Object bind(Node node, Binding binding) {
        return Quantity.ID.bind(node, binding);
    }

    @Override
    public Object unbind(Object value) {
        return Quantity.ID.unbind(value);
    }
}
