package sirocco.core.state;

import java.util.ArrayList;
import java.util.List;

/** Lays tables out one after another, and names any word of the result. */
final class StateLayout {
    private final List<Table<?>> tables = new ArrayList<>();
    private int size;

    <F extends Enum<F>> Table<F> add(String name, Class<F> fields, int rows) {
        Table<F> table = new Table<>(name, fields, rows, size, fields.getEnumConstants().length);
        tables.add(table);
        size = table.end();
        return table;
    }

    int size() {
        return size;
    }

    String nameOf(int index) {
        return tables.stream()
                .filter(table -> index < table.end())
                .findFirst()
                .orElseThrow()
                .nameOf(index);
    }
}
