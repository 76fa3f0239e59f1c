package sirocco.core.form;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;
import sirocco.core.json.Wording;

/** The checking of one object against its fields. */
final class ObjectCheck {
    private final FieldSet form;
    private final Node node;
    private final Findings findings;
    private final Map<String, Node> canonical = new LinkedHashMap<>();
    private final Map<String, DataField> belonging = new LinkedHashMap<>();
    private final Set<String> broken = new LinkedHashSet<>();
    private final List<DataField> missing = new ArrayList<>();

    ObjectCheck(FieldSet form, Node node, Findings findings) {
        this.form = form;
        this.node = node;
        this.findings = findings;
    }

    Optional<Node> run() {
        int before = findings.count();
        form.fields().forEach(this::read);
        node.members().forEach(this::refuseIfUnknown);
        for (DataField field : missing) {
            findings.report(node.position(), noun() + " needs " + Wording.quote(field.name()) + ". " + field.meaning());
        }
        belonging.values().forEach(this::checkCeiling);
        return findings.count() == before && broken.isEmpty() ? Optional.of(node.with(canonical)) : Optional.empty();
    }

    private void read(DataField field) {
        String name = field.name();
        if (failedCondition(field).isPresent() || belonging.putIfAbsent(name, field) != null) {
            return;
        }
        Node written = node.members().get(name);
        boolean tooNew = field.since() > findings.format();
        if (field.conditions().stream().anyMatch(condition -> broken.contains(condition.field()))) {
            readUndecided(field, written);
        } else if (written != null && tooNew && !written.inherited()) {
            findings.report(
                    written.position(),
                    Wording.quote(name) + " is new in format " + field.since() + "; add \"format\": " + field.since()
                            + " at the top of this entry");
        } else if (written != null) {
            accept(field, written);
        } else if (field.required()) {
            missing.add(field);
            broken.add(name);
        } else if (field.fallback() != null && !tooNew) {
            canonical.put(name, field.fallback().suppliedAt(node.position()));
        }
    }

    /** The field that decides whether this one belongs is itself wrong. Only what fits no case is a further mistake. */
    private void readUndecided(DataField field, @Nullable Node written) {
        if (written == null || written.inherited()) {
            broken.add(field.name());
            return;
        }
        DataField fitting = form.named(field.name()).stream()
                .filter(other -> other.form().check(written, findings.trial()).isPresent())
                .findFirst()
                .orElse(field);
        accept(fitting, written);
    }

    private void accept(DataField field, Node value) {
        field.form()
                .check(value, findings)
                .ifPresentOrElse(checked -> canonical.put(field.name(), checked), () -> broken.add(field.name()));
    }

    private Optional<DataField.Condition> failedCondition(DataField field) {
        for (DataField.Condition condition : field.conditions()) {
            Node decider = canonical.get(condition.field());
            if (!broken.contains(condition.field())
                    && (decider == null || !condition.values().contains(decider.value()))) {
                return Optional.of(condition);
            }
        }
        return Optional.empty();
    }

    /** What was inherited and no longer belongs, such as the period of a buff whose type was changed, is dropped. */
    private void refuseIfUnknown(String key, Node value) {
        if (belonging.containsKey(key) || value.inherited() || findings.full()) {
            return;
        }
        List<DataField.Condition> homes = form.named(key).stream()
                .flatMap(field -> failedCondition(field).stream())
                .toList();
        if (!homes.isEmpty()) {
            findings.report(
                    value.position(), Wording.quote(key) + " belongs only where " + described(homes) + "; remove it");
            return;
        }
        // A misspelt field is one mistake, not a stray key and a missing one.
        Set<String> known = belonging.keySet();
        Wording.nearest(key, known)
                .ifPresent(meant -> missing.removeIf(field -> field.name().equals(meant)));
        findings.report(
                value.position(),
                Wording.quote(key) + " is not a field of " + noun() + "; " + Wording.suggestion(key, known));
    }

    private String described(List<DataField.Condition> homes) {
        String decider = homes.stream()
                .map(DataField.Condition::field)
                .max(Comparator.comparingInt(form.keys()::indexOf))
                .orElseThrow();
        return homes.stream()
                .filter(home -> home.field().equals(decider))
                .flatMap(home -> home.values().stream())
                .collect(Collectors.joining(" or ", Wording.quote(decider) + " is ", ""));
    }

    private void checkCeiling(DataField field) {
        Node lesser = canonical.get(field.name());
        Node greater = canonical.get(field.ceiling());
        if (lesser != null
                && greater != null
                && lesser.value() instanceof BigDecimal low
                && greater.value() instanceof BigDecimal high
                && low.compareTo(high) > 0) {
            findings.report(
                    lesser.inherited() ? greater.position() : lesser.position(),
                    Wording.quote(field.name()) + " (" + low.toPlainString() + ") is above "
                            + Wording.quote(field.ceiling()) + " (" + high.toPlainString()
                            + "); lower the one or raise the other");
        }
    }

    private String noun() {
        Node tag = canonical.get(form.tag());
        return form.noun().replace("%s ", tag == null ? "" : tag.value() + " ");
    }
}
