package sirocco.world.check;

import java.util.Arrays;

/** A binary heap of floors, the nearest first. A floor may be in it more than once. */
final class FloorQueue {
    private long[] entries = new long[256];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(int floor, int distance) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        long entry = ((long) distance << Integer.SIZE) | floor;
        int at = size++;
        for (; at > 0 && entries[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            entries[at] = entries[(at - 1) / 2];
        }
        entries[at] = entry;
    }

    int leastDistance() {
        return (int) (entries[0] >> Integer.SIZE);
    }

    int take() {
        int floor = (int) entries[0];
        long last = entries[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && entries[child + 1] < entries[child] ? 1 : 0;
            if (entries[child] >= last) {
                break;
            }
            entries[at] = entries[child];
            at = child;
        }
        entries[at] = last;
        return floor;
    }
}
