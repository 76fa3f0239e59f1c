package sirocco.core.form;

import java.text.Normalizer;
import java.util.Optional;
import sirocco.core.field.Chars;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;

/** One line of text. {@link Chars} explains the components. */
record TextForm(int longest, String pattern, String hint) implements ValueForm {
    @Override
    public Optional<Node> check(Node node, Findings findings) {
        String line = "one line of text, of 1 to " + longest + " characters";
        if (node.value() instanceof String written) {
            String text = Normalizer.normalize(written.strip(), Normalizer.Form.NFC);
            if (!text.matches("[^\\p{Cc}\\p{Cs}]{1," + longest + "}")) {
                return findings.expected(node, line);
            }
            if (pattern.isEmpty() || text.matches(pattern)) {
                return Optional.of(node.with(text));
            }
        }
        return findings.expected(node, hint.isEmpty() ? line : hint);
    }

    @Override
    public JsonSchema schema(boolean partial) {
        JsonSchema schema = JsonSchema.ofType("string").and("minLength", 1).and("maxLength", longest);
        return pattern.isEmpty() ? schema : schema.and("pattern", "^(" + pattern + ")$");
    }

    @Override
    public Object bind(Node node, Binding binding) {
        return node.text();
    }

    @Override
    public Object unbind(Object value) {
        return value;
    }
}
