package sirocco.core.data;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one value in a data file may look like. */
sealed interface ValueForm
        permits ObjectForm,
                Quantity,
                ValueForm.Flag,
                ValueForm.Text,
                ValueForm.Choice,
                ValueForm.ListOf,
                ValueForm.Span,
                ValueForm.Reference,
                OnHitForm {
    /** The value in canonical form; or nothing, with every mistake in it reported. */
    Optional<Node> check(Node node, Findings findings);

    /** The same rule in JSON Schema. A partial object is one that is laid over another, so it needs no field. */
    JsonSchema schema(boolean partial);

    /** True or false. */
    record Flag() implements ValueForm {
        @Override
        public Optional<Node> check(Node node, Findings findings) {
            return node.value() instanceof Boolean ? Optional.of(node) : findings.expected(node, "true or false");
        }

        @Override
        public JsonSchema schema(boolean partial) {
            return JsonSchema.ofType("boolean");
        }
    }

    /** One line for players to read. */
    record Text(int longest) implements ValueForm {
        @Override
        public Optional<Node> check(Node node, Findings findings) {
            if (node.value() instanceof String written) {
                String text = Normalizer.normalize(written.strip(), Normalizer.Form.NFC);
                if (text.matches("[^\\p{Cc}\\p{Cs}]{1," + longest + "}")) {
                    return Optional.of(node.with(text));
                }
            }
            return findings.expected(node, "one line of text, of 1 to " + longest + " characters");
        }

        @Override
        public JsonSchema schema(boolean partial) {
            return JsonSchema.ofType("string").and("minLength", 1).and("maxLength", longest);
        }
    }

    /** One of a few names, in any letter case. */
    record Choice(List<String> names) implements ValueForm {
        static Choice of(Enum<?>[] constants) {
            return new Choice(Stream.of(constants).map(Choice::nameOf).toList());
        }

        static String nameOf(Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT);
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
            findings.report(node.spot(), Wording.quote(text) + " is unknown; " + Wording.suggestion(text, names));
            return Optional.empty();
        }

        @Override
        public JsonSchema schema(boolean partial) {
            return new JsonSchema()
                    .and("anyOf", List.of(new JsonSchema().and("enum", names), JsonSchema.anyCase(names, "")));
        }
    }

    /** A list of like values. */
    record ListOf(ValueForm item, int fewest, int most) implements ValueForm {
        @Override
        public Optional<Node> check(Node node, Findings findings) {
            if (!node.isList()) {
                return findings.expected(node, "a list in [ ]");
            }
            int before = findings.count();
            int size = node.items().size();
            if (size < fewest || size > most) {
                String allowed = fewest == most ? "exactly " + most : fewest + " to " + most;
                findings.report(node.spot(), "has " + size + " items; give it " + allowed);
            }
            List<Node> items = new ArrayList<>();
            for (int i = 0; i < size && !findings.full(); i++) {
                item.check(node.items().get(i), findings).ifPresent(items::add);
            }
            return findings.count() == before && items.size() == size
                    ? Optional.of(node.with(items))
                    : Optional.empty();
        }

        @Override
        public JsonSchema schema(boolean partial) {
            return JsonSchema.ofType("array")
                    .and("items", item.schema(false))
                    .and("minItems", fewest)
                    .and("maxItems", most);
        }
    }

    /** A least and a most, or one number for both. */
    record Span(Quantity each) implements ValueForm {
        @Override
        public Optional<Node> check(Node node, Findings findings) {
            if (!node.isList()) {
                return each.check(node, findings).map(one -> node.with(List.of(one, one)));
            }
            Optional<Node> pair = new ListOf(each, 2, 2).check(node, findings);
            if (pair.isPresent()
                    && pair.get()
                                    .items()
                                    .get(0)
                                    .number()
                                    .compareTo(pair.get().items().get(1).number())
                            > 0) {
                findings.report(node.spot(), "the first number is above the second; write [least, most]");
                return Optional.empty();
            }
            return pair;
        }

        @Override
        public JsonSchema schema(boolean partial) {
            return new JsonSchema().and("anyOf", List.of(each.schema(false), new ListOf(each, 2, 2).schema(false)));
        }
    }

    /** The id of an entry that exists, among the built-in ones or in any of the files. */
    record Reference(EntryKind kind) implements ValueForm {
        @Override
        public Optional<Node> check(Node node, Findings findings) {
            Optional<Node> id = Quantity.ID.check(node, findings);
            SortedSet<Integer> known = findings.ids(kind);
            if (id.isPresent() && !known.contains(id.get().number().intValue())) {
                String ids = known.stream().map(String::valueOf).collect(Collectors.joining(", "));
                findings.report(
                        node.spot(),
                        "there is no " + kind + " " + id.get().number().toPlainString() + "; define it, or use one of "
                                + ids);
                return Optional.empty();
            }
            return id;
        }

        @Override
        public JsonSchema schema(boolean partial) {
            return Quantity.ID.schema(false);
        }
    }
}
