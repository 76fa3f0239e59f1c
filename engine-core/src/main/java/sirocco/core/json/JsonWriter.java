package sirocco.core.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Prints nodes, maps and lists as JSON in one layout: whatever fits on a line stays on it. */
public final class JsonWriter {
    private static final int WIDTH = 100;
    private static final String INDENT = "  ";

    private JsonWriter() {}

    public static String write(Object value) {
        return write(value, "") + "\n";
    }

    private static String write(Object value, String margin) {
        if (value instanceof Node node) {
            return write(node.value(), margin);
        }
        String inner = margin + INDENT;
        if (value instanceof Map<?, ?> map) {
            List<String> parts = new ArrayList<>();
            map.forEach((key, member) -> parts.add(write(key, inner) + ": " + write(member, inner)));
            return enclose("{", parts, "}", margin);
        }
        if (value instanceof List<?> list) {
            return enclose("[", list.stream().map(item -> write(item, inner)).toList(), "]", margin);
        }
        if (value instanceof String text) {
            return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
        }
        return value instanceof BigDecimal number ? number.toPlainString() : value.toString();
    }

    private static String enclose(String open, List<String> parts, String close, String margin) {
        String line = open + String.join(", ", parts) + close;
        if (margin.length() + line.length() <= WIDTH && line.indexOf('\n') < 0) {
            return line;
        }
        String newLine = "\n" + margin + INDENT;
        return open + newLine + String.join("," + newLine, parts) + "\n" + margin + close;
    }
}
