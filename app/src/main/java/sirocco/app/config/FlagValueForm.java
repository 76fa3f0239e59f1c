package sirocco.app.config;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Model.OptionSpec;
import sirocco.app.cli.FlagConverters;
import sirocco.core.form.Binding;
import sirocco.core.form.ChoiceForm;
import sirocco.core.form.JsonSchema;
import sirocco.core.form.ValueForm;
import sirocco.core.io.UserError;
import sirocco.core.json.Findings;
import sirocco.core.json.Limits;
import sirocco.core.json.Node;

/**
 * A flag's value in a file. Its canonical form is a list of what would be typed after the flag.
 *
 * @param reader gives what to type for a value, or throws a {@link UserError} if the flag would refuse it
 */
record FlagValueForm(OptionSpec flag, UnaryOperator<String> reader) implements ValueForm {
    private static final int MAX_VALUES = 256;

    @Override
    public Optional<Node> check(Node node, Findings findings) {
        if (flag.type() == boolean.class && !(node.value() instanceof Boolean)) {
            return findings.expected(node, "true or false");
        }
        if (flag.type().isEnum()
                && ChoiceForm.of(flag.type()).check(node, findings).isEmpty()) {
            return Optional.empty();
        }
        List<Node> items = node.isList() && takesList() ? node.items() : List.of(node);
        if (items.isEmpty() || items.size() > MAX_VALUES) {
            findings.report(node.position(), "has " + items.size() + " items; give it 1 to " + MAX_VALUES);
            return Optional.empty();
        }
        int before = findings.count();
        List<Node> texts = new ArrayList<>();
        items.forEach(item -> textOf(item, findings).ifPresent(texts::add));
        if (findings.count() > before) {
            return Optional.empty();
        }
        // A flag that is given once takes its list with commas.
        List<Node> values = flag.isMultiValue()
                ? texts
                : List.of(node.with(
                        String.join(",", texts.stream().map(Node::text).toList())));
        List<Node> typed = new ArrayList<>();
        for (Node value : values) {
            try {
                typed.add(value.with(reader.apply(value.text())));
            } catch (UserError mistake) {
                findings.report(value.position(), String.valueOf(mistake.getMessage()));
            }
        }
        return findings.count() > before ? Optional.empty() : Optional.of(node.with(typed));
    }

    @Override
    public JsonSchema schema(boolean partial) {
        if (flag.type() == boolean.class) {
            return JsonSchema.ofType("boolean");
        }
        if (flag.type().isEnum()) {
            return ChoiceForm.of(flag.type()).schema(partial);
        }
        if (flag.converters().length > 0 && flag.converters()[0] instanceof FlagConverters.Whole whole) {
            return JsonSchema.ofType("integer").and("minimum", whole.min).and("maximum", whole.max);
        }
        if (takesList()) {
            return new JsonSchema().and("type", List.of("string", "array")).and("items", JsonSchema.ofType("string"));
        }
        return takesNumber() ? new JsonSchema().and("type", List.of("number", "string")) : JsonSchema.ofType("string");
    }

    @Override
    public Object bind(Node node, Binding binding) {
        return node;
    }

    @Override
    public Object unbind(Object value) {
        return value;
    }

    private Optional<Node> textOf(Node node, Findings findings) {
        if (node.value() instanceof String text) {
            return Optional.of(node.with(flag.type() == String.class ? text : text.strip()));
        }
        if (node.value() instanceof Boolean on && flag.type() == boolean.class) {
            return Optional.of(node.with(on.toString()));
        }
        if (!takesNumber()) {
            // What was found may be a password, and is not repeated.
            findings.report(node.position(), "expected text in quotes");
            return Optional.empty();
        }
        return node.value() instanceof BigDecimal number && Math.abs((long) number.scale()) <= Limits.NUMBER_LENGTH
                ? Optional.of(node.with(number.stripTrailingZeros().toPlainString()))
                : findings.expected(node, "a value as " + flag.longestName() + " takes it");
    }

    private boolean takesNumber() {
        return List.<Class<?>>of(int.class, Integer.class, Long.class).contains(flag.type());
    }

    private boolean takesList() {
        return flag.isMultiValue() || (flag.converters().length > 0 && !takesNumber());
    }
}
