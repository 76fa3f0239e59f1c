package sirocco.core.state;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A run of equal rows in the state array, in groups: each player's buffs, or each past tick's poses.
 *
 * @param type the enum that code reads its rows by
 * @param rows the rows in one group
 */
public record Table(String name, Class<? extends Enum<?>> type, int groups, int rows, List<String> fields) {
    /** A table with a field for each constant of an enum. */
    public static Table of(String name, Class<? extends Enum<?>> type, int groups, int rows) {
        List<String> fields = Stream.of(type.getEnumConstants())
                .map(field -> field.name().toLowerCase(Locale.ROOT))
                .toList();
        return new Table(name, type, groups, rows, fields);
    }

    int size() {
        return groups * rows * fields.size();
    }

    /** The words from the table's start to a row. */
    int offsetOf(int group, int row) {
        return (group * rows + row) * fields.size();
    }

    /** The name of one of the table's words, such as {@code body[3].velocity_x}. */
    String nameOf(int index) {
        return name + "[" + index / fields.size() + "]." + fields.get(index % fields.size());
    }
}
