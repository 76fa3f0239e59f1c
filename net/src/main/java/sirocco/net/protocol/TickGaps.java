package sirocco.net.protocol;

import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;

/** The runs of ticks that a client lacks and asks for, oldest first. */
public final class TickGaps {
    /** Later gaps are asked for once these are filled. */
    public static final int MAX_GAPS = 12;

    private final int[] firsts = new int[MAX_GAPS];
    private final int[] lasts = new int[MAX_GAPS];
    private int count;

    public int count() {
        return count;
    }

    public int first(int gap) {
        return firsts[gap];
    }

    public int last(int gap) {
        return lasts[gap];
    }

    public void clear() {
        count = 0;
    }

    /** Adds a tick that is later than all before it, if there is room. */
    public void add(int tick) {
        if (count > 0 && lasts[count - 1] == tick - 1) {
            lasts[count - 1] = tick;
        } else if (count < MAX_GAPS) {
            firsts[count] = tick;
            lasts[count++] = tick;
        }
    }

    /** Becomes those of another's gaps that lie after {@code have}, cut off at {@code newest}. */
    public void copyBetween(TickGaps other, int have, int newest) {
        clear();
        for (int gap = 0; gap < other.count && other.firsts[gap] > have && other.firsts[gap] <= newest; gap++) {
            firsts[count] = other.firsts[gap];
            lasts[count++] = Math.min(other.lasts[gap], newest);
        }
    }

    void write(BitWriter out, int have) {
        out.number(count);
        for (int gap = 0; gap < count; gap++) {
            out.number(firsts[gap] - 1L - (gap == 0 ? have : lasts[gap - 1])).number((long) lasts[gap] - firsts[gap]);
        }
    }

    void read(BitReader in, int have) {
        count = in.number(MAX_GAPS);
        for (int gap = 0; gap < count; gap++) {
            firsts[gap] = (gap == 0 ? have : lasts[gap - 1]) + 1 + in.number(TickLog.CAPACITY);
            lasts[gap] = firsts[gap] + in.number(TickLog.CAPACITY);
        }
    }
}
