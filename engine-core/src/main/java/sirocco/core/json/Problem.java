package sirocco.core.json;

/**
 * A mistake in a file, or a remark on one of its values.
 *
 * @param line counted from one; zero when it concerns the whole file
 * @param field the path to the value, such as {@code phases[2].shape}; empty when there is none
 */
public record Problem(String file, int line, String field, String message) {
    public SourcePosition position() {
        return new SourcePosition(file, line, field);
    }

    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + (field.isEmpty() ? "" : field + ": ") + message;
    }
}
