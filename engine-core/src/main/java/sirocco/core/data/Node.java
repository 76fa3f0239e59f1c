package sirocco.core.data;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A JSON value that remembers where it was written. It holds a map or list of nodes, a string, a decimal or a flag. */
record Node(SourcePosition spot, Object value) {
    /** Stands for JSON's {@code null}. */
    enum Nothing {
        NULL
    }

    boolean isObject() {
        return value instanceof Map<?, ?>;
    }

    boolean isList() {
        return value instanceof List<?>;
    }

    @SuppressWarnings("unchecked") // Only maps from names to nodes are ever stored.
    Map<String, Node> members() {
        return (Map<String, Node>) value;
    }

    @SuppressWarnings("unchecked") // Only lists of nodes are ever stored.
    List<Node> items() {
        return (List<Node>) value;
    }

    boolean has(String key) {
        return members().containsKey(key);
    }

    Node get(String key) {
        return Objects.requireNonNull(members().get(key), key);
    }

    BigDecimal number() {
        return (BigDecimal) value;
    }

    String text() {
        return (String) value;
    }

    /** Another value in the same place. */
    Node with(Object other) {
        return new Node(spot, other);
    }

    /** This value laid over a base: objects are merged key by key, and anything else replaces. */
    Node over(Node base) {
        if (!isObject() || !base.isObject()) {
            return this;
        }
        Map<String, Node> merged = new LinkedHashMap<>(base.members());
        members().forEach((key, node) -> merged.merge(key, node, (under, above) -> above.over(under)));
        return with(merged);
    }

    /** How a message names this value. */
    String described() {
        if (value instanceof String text) {
            return "the text " + Wording.quote(text);
        }
        if (value instanceof Nothing) {
            return "null";
        }
        return isObject() ? "an object" : isList() ? "a list" : value.toString();
    }
}
