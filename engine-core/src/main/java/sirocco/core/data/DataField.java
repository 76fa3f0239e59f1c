package sirocco.core.data;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One key of an object.
 *
 * @param fallback what it is when it is left out, if anything
 * @param condition the earlier field, and its values, with which it belongs; without one it always does
 */
record DataField(
        String name,
        ValueForm form,
        String meaning,
        boolean required,
        @Nullable Object fallback,
        @Nullable Condition condition) {

    record Condition(String field, List<String> values) {}

    static DataField of(String name, ValueForm form, String meaning) {
        return new DataField(name, form, meaning, true, null, null);
    }

    DataField optional() {
        return new DataField(name, form, meaning, false, null, condition);
    }

    DataField orElse(Object value) {
        Object json = value instanceof Integer whole ? BigDecimal.valueOf(whole) : value;
        return new DataField(name, form, meaning, false, json, condition);
    }

    DataField when(String field, String... values) {
        return new DataField(name, form, meaning, required, fallback, new Condition(field, List.of(values)));
    }

    JsonSchema schema(boolean partial) {
        String unit =
                form instanceof Quantity quantity && !quantity.unit().isEmpty() ? " In" + quantity.unit() + "." : "";
        JsonSchema schema = form.schema(partial).and("description", meaning + "." + unit);
        return fallback == null ? schema : schema.and("default", fallback);
    }
}
