package sirocco.core.data;

/** Where a value stands in a data file. */
record Spot(String file, int line, String field) {
    static Spot of(String file) {
        return new Spot(file, 0, "");
    }

    Spot member(String key, int atLine) {
        String name = Wording.shorten(key);
        return new Spot(file, atLine, field.isEmpty() ? name : field + "." + name);
    }

    Spot item(int index, int atLine) {
        return new Spot(file, atLine, field + "[" + index + "]");
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
