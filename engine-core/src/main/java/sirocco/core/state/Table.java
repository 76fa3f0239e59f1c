package sirocco.core.state;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A run of equal rows in the state array. The constants of an enum name its fields. */
public record Table<F extends Enum<F>>(String name, Class<F> fields, int rows, int offset, int width) {
    /** Views of every row of this table in {@code words}. */
    List<Row<F>> rowsIn(long[] words) {
        return IntStream.range(0, rows)
                .mapToObj(row -> new Row<F>(words, offset + row * width, width))
                .toList();
    }

    int end() {
        return offset + rows * width;
    }

    /** The name of the word at {@code index}, such as {@code body[3].velocity_x}. */
    String nameOf(int index) {
        F field = fields.getEnumConstants()[(index - offset) % width];
        return name + "[" + (index - offset) / width + "]." + field.name().toLowerCase(Locale.ROOT);
    }
}
