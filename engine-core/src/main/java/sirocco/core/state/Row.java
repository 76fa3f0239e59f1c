package sirocco.core.state;

import java.util.Arrays;
import sirocco.core.math.Vec;

/** A window on one row of a {@link Table}, read and written by field name. */
public final class Row<F extends Enum<F>> {
    private final long[] words;
    private final int offset;
    private final int width;

    Row(long[] words, int offset, int width) {
        this.words = words;
        this.offset = offset;
        this.width = width;
    }

    public int get(F field) {
        return (int) words[offset + field.ordinal()];
    }

    public long getLong(F field) {
        return words[offset + field.ordinal()];
    }

    /** Whether the field is not zero. */
    public boolean is(F field) {
        return getLong(field) != 0;
    }

    public void set(F field, long value) {
        words[offset + field.ordinal()] = value;
    }

    public void set(F field, boolean value) {
        set(field, value ? 1 : 0);
    }

    public void add(F field, long amount) {
        words[offset + field.ordinal()] += amount;
    }

    /** Reads three fields that are declared one after another, from {@code x} on. */
    public Vec read(F x, Vec into) {
        int at = offset + x.ordinal();
        return into.set((int) words[at], (int) words[at + 1], (int) words[at + 2]);
    }

    /** Writes three fields that are declared one after another, from {@code x} on. */
    public void write(F x, Vec value) {
        int at = offset + x.ordinal();
        words[at] = value.x;
        words[at + 1] = value.y;
        words[at + 2] = value.z;
    }

    public void copyFrom(Row<F> other) {
        System.arraycopy(other.words, other.offset, words, offset, width);
    }

    public void clear() {
        Arrays.fill(words, offset, offset + width, 0);
    }
}
