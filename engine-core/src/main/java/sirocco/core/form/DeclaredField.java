package sirocco.core.form;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sirocco.core.field.When;
import sirocco.core.json.Node;

/**
 * One component of a record, as files know it.
 *
 * @param cases its one field, or one for each {@link When}
 * @param wrapped whether the record holds it in an {@link Optional}
 * @param absent what the record is given where there is no value
 */
record DeclaredField(
        Method accessor,
        List<DataField> cases,
        boolean wrapped,
        @Nullable Object absent) {
    String key() {
        return cases.get(0).name();
    }

    /** What the record holds for a value, or for none. */
    @Nullable
    Object bind(@Nullable Node node, Binding binding) {
        if (node == null) {
            return absent;
        }
        Object value = cases.get(0).form().bind(node, binding);
        return wrapped ? Optional.of(value) : value;
    }

    /** Its value in a record. */
    Optional<?> of(Object owner) {
        try {
            Object value = accessor.invoke(owner);
            return wrapped ? (Optional<?>) value : Optional.of(value);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError(accessor.toString(), failure);
        }
    }

    static boolean isDefault(DataField field, Object value) {
        return field.fallback() != null && value.equals(field.form().bind(field.fallback(), Binding.unchecked()));
    }
}
