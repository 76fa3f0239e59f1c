package sirocco.core.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * An object. Its canonical form has the fields in the order given here, with those left out filled in.
 *
 * @param noun what messages call it; {@code %s} stands for its {@code type}
 * @param orders pairs of fields of which the first may not exceed the second
 */
record ObjectForm(String noun, List<DataField> fields, List<Order> orders) implements ValueForm {
    record Order(String lesser, String greater) {}

    /** Whether a field belongs in one object, which is unknown if the field that decides it is itself wrong. */
    private enum Belonging {
        YES,
        NO,
        UNKNOWN
    }

    static ObjectForm of(String noun, DataField... fields) {
        return new ObjectForm(noun, List.of(fields), List.of());
    }

    ObjectForm ordering(String lesser, String greater) {
        return new ObjectForm(
                noun,
                fields,
                Stream.concat(orders.stream(), Stream.of(new Order(lesser, greater)))
                        .toList());
    }

    @Override
    public Optional<Node> check(Node node, Findings findings) {
        return node.isObject() ? new Reading(this, node, findings).run() : findings.expected(node, "an object in { }");
    }

    @Override
    public JsonSchema schema(boolean partial) {
        JsonSchema properties = new JsonSchema();
        List<String> required = new ArrayList<>();
        List<JsonSchema> cases = new ArrayList<>();
        for (DataField field : fields) {
            DataField.Condition condition = field.condition();
            boolean varies = fields.stream()
                            .filter(other -> other.name().equals(field.name()))
                            .count()
                    > 1;
            properties.and(
                    field.name(),
                    varies ? new JsonSchema().and("description", field.meaning() + ".") : field.schema(partial));
            if (condition != null && (varies || field.required())) {
                cases.add(schemaOfCase(field, condition));
            } else if (field.required() && !partial) {
                required.add(field.name());
            }
        }
        JsonSchema schema =
                JsonSchema.ofType("object").and("properties", properties).and("additionalProperties", false);
        if (!required.isEmpty()) {
            schema.and("required", required);
        }
        return cases.isEmpty() ? schema : schema.and("allOf", cases);
    }

    private static JsonSchema schemaOfCase(DataField field, DataField.Condition condition) {
        JsonSchema test = new JsonSchema()
                .and("properties", new JsonSchema().and(condition.field(), JsonSchema.anyCase(condition.values(), "")))
                .and("required", List.of(condition.field()));
        JsonSchema then = new JsonSchema().and("properties", new JsonSchema().and(field.name(), field.schema(false)));
        return new JsonSchema()
                .and("if", test)
                .and("then", field.required() ? then.and("required", List.of(field.name())) : then);
    }

    /** The checking of one object. */
    private static final class Reading {
        private final ObjectForm form;
        private final Node node;
        private final Findings findings;
        private final Map<String, Node> canonical = new LinkedHashMap<>();
        private final Set<String> belonging = new LinkedHashSet<>();
        private final Set<String> broken = new LinkedHashSet<>();
        private final List<DataField> missing = new ArrayList<>();

        Reading(ObjectForm form, Node node, Findings findings) {
            this.form = form;
            this.node = node;
            this.findings = findings;
        }

        Optional<Node> run() {
            int before = findings.count();
            form.fields().forEach(this::read);
            node.members().forEach(this::refuseIfUnknown);
            for (DataField field : missing) {
                findings.report(node.spot(), noun() + " needs " + Wording.quote(field.name()) + ". " + field.meaning());
            }
            form.orders().forEach(this::checkOrder);
            return findings.count() == before && broken.isEmpty()
                    ? Optional.of(node.with(canonical))
                    : Optional.empty();
        }

        private void read(DataField field) {
            String name = field.name();
            Belonging belongs = belongs(field);
            if (belongs == Belonging.NO || !belonging.add(name)) {
                return;
            }
            Node written = node.members().get(name);
            if (written == null && belongs == Belonging.UNKNOWN) {
                broken.add(name);
            } else if (written != null) {
                accept(field, written);
            } else if (field.fallback() != null) {
                accept(field, node.with(field.fallback()));
            } else if (field.required()) {
                missing.add(field);
                broken.add(name);
            }
        }

        private void accept(DataField field, Node value) {
            field.form()
                    .check(value, findings)
                    .ifPresentOrElse(checked -> canonical.put(field.name(), checked), () -> broken.add(field.name()));
        }

        private Belonging belongs(DataField field) {
            DataField.Condition condition = field.condition();
            if (condition == null) {
                return Belonging.YES;
            }
            if (broken.contains(condition.field())) {
                return Belonging.UNKNOWN;
            }
            Node decider = canonical.get(condition.field());
            return decider != null && condition.values().contains(decider.text()) ? Belonging.YES : Belonging.NO;
        }

        private void refuseIfUnknown(String key, Node value) {
            if (belonging.contains(key) || findings.full()) {
                return;
            }
            Optional<DataField.Condition> home = form.fields().stream()
                    .filter(field -> field.name().equals(key))
                    .map(DataField::condition)
                    .filter(Objects::nonNull)
                    .findFirst();
            if (home.isPresent()) {
                findings.report(
                        value.spot(),
                        Wording.quote(key) + " belongs only where "
                                + Wording.quote(home.get().field()) + " is "
                                + String.join(" or ", home.get().values()) + "; remove it");
                return;
            }
            // A misspelt field is one mistake, not a stray key and a missing one.
            Wording.nearest(key, belonging)
                    .ifPresent(meant -> missing.removeIf(field -> field.name().equals(meant)));
            findings.report(
                    value.spot(),
                    Wording.quote(key) + " is not a field of " + noun() + "; " + Wording.suggestion(key, belonging));
        }

        private void checkOrder(Order order) {
            Node lesser = canonical.get(order.lesser());
            Node greater = canonical.get(order.greater());
            if (lesser != null && greater != null && lesser.number().compareTo(greater.number()) > 0) {
                findings.report(
                        lesser.spot().file().equals(node.spot().file()) ? lesser.spot() : greater.spot(),
                        Wording.quote(order.lesser()) + " (" + lesser.number().toPlainString() + ") is above "
                                + Wording.quote(order.greater()) + " ("
                                + greater.number().toPlainString()
                                + "); lower the one or raise the other");
            }
        }

        private String noun() {
            Node type = canonical.get("type");
            return form.noun().replace("%s ", type == null ? "" : type.text() + " ");
        }
    }
}
