package sirocco.core.data;

/** Where a value stands in a data file. */
record SourcePosition(String file, int line, String field) {
    static SourcePosition of(String file) {
        return new SourcePosition(file, 0, "");
    }

    SourcePosition member(String key, int atLine) {
        String name = Wording.shorten(key);
        return new SourcePosition(file, atLine, field.isEmpty() ? name : field + "." + name);
    }

    SourcePosition item(int index, int atLine) {
        return new SourcePosition(file, atLine, field + "[" + index + "]");
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
