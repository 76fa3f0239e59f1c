package sirocco.core.form;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;

/** A value that is written as an object with known keys, and so can be the top of a file or an entry. */
public interface ObjectForm extends ValueForm {
    FieldSet fields();

    /** The schema, with keys of the file's own ahead of the others. */
    JsonSchema schema(boolean partial, List<DataField> leading);

    @Override
    default JsonSchema schema(boolean partial) {
        return schema(partial, List.of());
    }

    @Override
    default Optional<Node> check(Node node, Findings findings) {
        return fields().check(node, findings);
    }

    @Override
    Map<String, Object> unbind(Object value);
}
