package sirocco.core.form;

import java.util.Optional;
import sirocco.core.json.Findings;
import sirocco.core.json.JsonWriter;
import sirocco.core.json.Node;

/** What one value in a file may look like, and what a record holds for it. */
public interface ValueForm {
    /** The value in canonical form; or nothing, with every mistake in it reported. */
    Optional<Node> check(Node node, Findings findings);

    /** The same rule in JSON Schema. A partial object is one that is laid over another, so it needs no field. */
    JsonSchema schema(boolean partial);

    /** What a record holds for a value in canonical form. */
    Object bind(Node node, Binding binding);

    /** The reverse of {@link #bind}, as maps, lists and plain values for {@link JsonWriter}. */
    Object unbind(Object value);
}
