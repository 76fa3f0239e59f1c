package sirocco.core.data;

import sirocco.core.json.Node;

/** The id of an entry: a number, or for some kinds a text. */
record EntryId(int number, String text) implements Comparable<EntryId> {
    /** That of the one tuning. */
    static final EntryId ONLY = numbered(0);

    static EntryId numbered(int number) {
        return new EntryId(number, "");
    }

    /** The id in a checked value. */
    static EntryId of(Node value) {
        return value.value() instanceof String text
                ? new EntryId(0, text)
                : numbered(value.number().intValueExact());
    }

    @Override
    public int compareTo(EntryId other) {
        return number == other.number ? text.compareTo(other.text) : Integer.compare(number, other.number);
    }

    @Override
    public String toString() {
        return text.isEmpty() ? String.valueOf(number) : text;
    }
}
