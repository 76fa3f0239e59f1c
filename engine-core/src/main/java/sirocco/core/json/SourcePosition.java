package sirocco.core.json;

/** Where a value stands in a data file. */
public record SourcePosition(String file, int line, String field) {
    public static SourcePosition of(String file) {
        return new SourcePosition(file, 0, "");
    }

    public SourcePosition member(String key, int atLine) {
        String name = Wording.shorten(key);
        return new SourcePosition(file, atLine, field.isEmpty() ? name : field + "." + name);
    }

    public SourcePosition item(int index, int atLine) {
        return new SourcePosition(file, atLine, field + "[" + index + "]");
    }

    public Problem problem(String message) {
        return new Problem(file, line, field, message);
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
