package sirocco.app.config;

import java.util.List;
import java.util.Map;
import sirocco.core.form.Binding;
import sirocco.core.form.DataField;
import sirocco.core.form.FieldSet;
import sirocco.core.form.JsonSchema;
import sirocco.core.form.ObjectForm;
import sirocco.core.json.Node;

/** An object whose keys are flags. No record stands behind it, so it stays a node. */
record FlagsForm(FieldSet fields) implements ObjectForm {
    FlagsForm(String noun, List<DataField> keys) {
        this(new FieldSet(noun, "", keys));
    }

    @Override
    public JsonSchema schema(boolean partial, List<DataField> leading) {
        return fields.after(leading).schema(partial);
    }

    @Override
    public Object bind(Node node, Binding binding) {
        return node;
    }

    @Override
    public Map<String, Object> unbind(Object value) {
        return Map.copyOf(((Node) value).members());
    }
}
