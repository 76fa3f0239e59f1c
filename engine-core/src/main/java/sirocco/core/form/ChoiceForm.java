package sirocco.core.form;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import sirocco.core.field.Named;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;
import sirocco.core.json.Wording;

/** One of a few names, in any letter case. Each stands for the value at its index. */
public record ChoiceForm(List<String> names, List<?> values) implements ValueForm {
    /** The constants of an enum. */
    public static ChoiceForm of(Class<?> type) {
        List<Enum<?>> constants = Stream.of(type.getEnumConstants())
                .<Enum<?>>map(constant -> (Enum<?>) constant)
                .toList();
        return new ChoiceForm(constants.stream().map(ChoiceForm::nameOf).toList(), constants);
    }

    /** What files call a constant. */
    public static String nameOf(Enum<?> constant) {
        try {
            Named named = constant.getDeclaringClass().getField(constant.name()).getAnnotation(Named.class);
            return named == null ? constant.name().toLowerCase(Locale.ROOT) : named.value();
        } catch (NoSuchFieldException impossible) {
            throw new LinkageError(constant.name(), impossible);
        }
    }

    @Override
    public Optional<Node> check(Node node, Findings findings) {
        if (!(node.value() instanceof String text)) {
            return findings.expected(node, "one of " + String.join(", ", names));
        }
        String name = text.strip().toLowerCase(Locale.ROOT);
        if (names.contains(name)) {
            return Optional.of(node.with(name));
        }
        findings.report(node.position(), Wording.quote(text) + " is unknown; " + Wording.suggestion(text, names));
        return Optional.empty();
    }

    @Override
    public JsonSchema schema(boolean partial) {
        return new JsonSchema()
                .and("anyOf", List.of(new JsonSchema().and("enum", names), JsonSchema.anyCase(names, "")));
    }

    @Override
    public Object bind(Node node, Binding binding) {
        return values.get(names.indexOf(node.text()));
    }

    @Override
    public Object unbind(Object value) {
        return names.get(values.indexOf(value));
    }
}
