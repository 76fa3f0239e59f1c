package sirocco.core.field;

/** Takes what is wrong with a record that was read from a file, and finds the line on which it was written. */
public interface Mistakes {
    /**
     * Refuses the file.
     *
     * @param part the record at fault, at any depth
     * @param key one of its keys, perhaps with an index as in {@code points[2]}; empty for the record as a whole
     * @throws IllegalArgumentException if the record has no such key
     */
    void error(Object part, String key, String message);

    /** The same for something that is allowed, but probably not what was meant. */
    void warning(Object part, String key, String message);
}
