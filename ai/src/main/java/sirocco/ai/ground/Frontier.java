package sirocco.ai.ground;

/** A binary heap of patches, least estimate first. A patch may be in it more than once. */
final class Frontier {
    private final long[] heap;
    private int size;

    Frontier(int capacity) {
        heap = new long[capacity];
    }

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        size = 0;
    }

    void add(int patch, int estimate) {
        long entry = ((long) estimate << Integer.SIZE) | patch;
        int at = size++;
        while (at > 0 && heap[(at - 1) / 2] > entry) {
            heap[at] = heap[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        heap[at] = entry;
    }

    int take() {
        int patch = (int) heap[0];
        long entry = heap[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && heap[child + 1] < heap[child] ? 1 : 0;
            if (heap[child] >= entry) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = entry;
        return patch;
    }
}
