package sirocco.core.json;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A JSON value that remembers where it was written. It holds a map or list of nodes, a string, a decimal or a flag.
 *
 * @param inherited whether it comes from a base that its entry was laid over
 */
public record Node(SourcePosition position, Object value, boolean inherited) {
    public Node(SourcePosition position, Object value) {
        this(position, value, false);
    }

    /** Stands for JSON's {@code null}. */
    enum Nothing {
        NULL
    }

    public boolean isObject() {
        return value instanceof Map<?, ?>;
    }

    public boolean isList() {
        return value instanceof List<?>;
    }

    @SuppressWarnings("unchecked") // Only maps from names to nodes are ever stored.
    public Map<String, Node> members() {
        return (Map<String, Node>) value;
    }

    @SuppressWarnings("unchecked") // Only lists of nodes are ever stored.
    public List<Node> items() {
        return (List<Node>) value;
    }

    public boolean has(String key) {
        return members().containsKey(key);
    }

    public Node get(String key) {
        return Objects.requireNonNull(members().get(key), key);
    }

    public BigDecimal number() {
        return (BigDecimal) value;
    }

    public String text() {
        return (String) value;
    }

    /** Another value in the same place. */
    public Node with(Object other) {
        return new Node(position, other, inherited);
    }

    /** This value laid over a base: objects are merged key by key, and anything else replaces. */
    public Node over(Node base) {
        if (!isObject() || !base.isObject()) {
            return this;
        }
        Map<String, Node> merged = new LinkedHashMap<>(base.suppliedAt(position).members());
        members().forEach((key, node) -> merged.merge(key, node, (under, above) -> above.over(under)));
        return with(merged);
    }

    /** A copy of this value, as something that an object at {@code place} left out. A mistake in it is shown there. */
    public Node suppliedAt(SourcePosition place) {
        if (isObject()) {
            Map<String, Node> copy = new LinkedHashMap<>();
            members().forEach((key, node) -> copy.put(key, node.suppliedAt(place.member(key, place.line()))));
            return new Node(place, copy, true);
        }
        if (isList()) {
            return new Node(
                    place, items().stream().map(item -> item.suppliedAt(place)).toList(), true);
        }
        return new Node(place, value, true);
    }

    /** How a message names this value. */
    public String described() {
        if (value instanceof String text) {
            return "the text " + Wording.quote(text);
        }
        if (value instanceof Nothing) {
            return "null";
        }
        return isObject() ? "an object" : isList() ? "a list" : value.toString();
    }
}
