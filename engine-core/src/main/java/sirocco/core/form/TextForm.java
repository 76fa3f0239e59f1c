package sirocco.core.form;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;
import sirocco.core.field.Chars;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;

/** One line of text. {@link Chars} explains the components. */
record TextForm(int longest, Pattern pattern, String hint) implements ValueForm {
    TextForm(int longest, String pattern, String hint) {
        this(longest, Pattern.compile(pattern), hint);
    }

    @Override
    public Optional<Node> check(Node node, Findings findings) {
        String line = "one line of text, of 1 to " + longest + " characters";
        if (node.value() instanceof String written) {
            String text = Normalizer.normalize(written.strip(), Normalizer.Form.NFC);
            if (!isOneLine(text)) {
                return findings.expected(node, line);
            }
            if (pattern.pattern().isEmpty() || pattern.matcher(text).matches()) {
                return Optional.of(node.with(text));
            }
        }
        return findings.expected(node, hint.isEmpty() ? line : hint);
    }

    private boolean isOneLine(String text) {
        int letters = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1), letters++) {
            int type = Character.getType(text.codePointAt(at));
            if (type == Character.CONTROL || type == Character.SURROGATE) {
                return false;
            }
        }
        return letters >= 1 && letters <= longest;
    }

    @Override
    public JsonSchema schema(boolean partial) {
        JsonSchema schema = JsonSchema.ofType("string").and("minLength", 1).and("maxLength", longest);
        return pattern.pattern().isEmpty() ? schema : schema.and("pattern", "^(" + pattern + ")$");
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
