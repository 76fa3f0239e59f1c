package sirocco.core.form;

import java.util.List;
import java.util.Optional;
import sirocco.core.field.Interval;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;

/** An {@link Interval}. */
record IntervalForm(Quantity each) implements ValueForm {
    @Override
    public Optional<Node> check(Node node, Findings findings) {
        if (!node.isList()) {
            return each.check(node, findings).map(one -> node.with(List.of(one, one)));
        }
        Optional<Node> pair = pair().check(node, findings);
        if (pair.map(Node::items)
                .filter(ends -> ends.get(0).number().compareTo(ends.get(1).number()) > 0)
                .isPresent()) {
            findings.report(node.position(), "the first number is above the second; write [least, most]");
            return Optional.empty();
        }
        return pair;
    }

    @Override
    public JsonSchema schema(boolean partial) {
        return new JsonSchema().and("anyOf", List.of(each.schema(false), pair().schema(false)));
    }

    @Override
    public Object bind(Node node, Binding binding) {
        return new Interval((int) each.bind(node.items().get(0), binding), (int)
                each.bind(node.items().get(1), binding));
    }

    @Override
    public Object unbind(Object value) {
        Interval interval = (Interval) value;
        return interval.least() == interval.most()
                ? each.unbind(interval.least())
                : pair().unbind(List.of(interval.least(), interval.most()));
    }

    private ListForm pair() {
        return new ListForm(each, 2, 2);
    }
}
