package sirocco.world.check;

import java.util.Arrays;

/**
 * The floors that a search has yet to leave, in buckets of distance. A bucket is no wider than the shortest move, so no
 * floor in it can lead to another in it, and their order does not matter. A floor may be in the queue more than once.
 */
final class FloorQueue {
    /** Places in an entry. Entries start at {@link #ENTRY}, so that zero can end a bucket's chain. */
    private static final int FLOOR = 0;

    private static final int DISTANCE = 1;
    private static final int NEXT = 2;
    private static final int ENTRY = 3;

    private final int shift;
    private int[] entries = new int[1024 * ENTRY];
    private int[] buckets = new int[256];
    private int end = ENTRY;
    private int waiting;
    private int nearest;

    FloorQueue(int shortestMove) {
        shift = Integer.numberOfTrailingZeros(Integer.highestOneBit(shortestMove));
    }

    boolean isEmpty() {
        return waiting == 0;
    }

    /** The distance must be no less than that of the last floor taken. */
    void add(int floor, int distance) {
        int bucket = distance >> shift;
        if (bucket >= buckets.length) {
            buckets = Arrays.copyOf(buckets, 2 * bucket);
        }
        if (end == entries.length) {
            entries = Arrays.copyOf(entries, 2 * end);
        }
        entries[end + FLOOR] = floor;
        entries[end + DISTANCE] = distance;
        entries[end + NEXT] = buckets[bucket];
        buckets[bucket] = end;
        end += ENTRY;
        waiting++;
    }

    /** The distance of the floor that is taken next. */
    int nextDistance() {
        return entries[first() + DISTANCE];
    }

    int take() {
        int entry = first();
        buckets[nearest] = entries[entry + NEXT];
        waiting--;
        return entries[entry + FLOOR];
    }

    private int first() {
        while (buckets[nearest] == 0) {
            nearest++;
        }
        return buckets[nearest];
    }
}
