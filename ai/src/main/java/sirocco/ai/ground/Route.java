package sirocco.ai.ground;

/** A chain of cells. Each is a straight walk from the one before, or a leap. A way that is too long is cut short. */
public final class Route {
    static final int CAPACITY = 240;

    private final int[] cells = new int[CAPACITY];
    private final boolean[] leaps = new boolean[CAPACITY];
    private int size;

    public int size() {
        return size;
    }

    public int cell(int index) {
        return cells[index];
    }

    /** Whether the cell at this index is reached by a leap. */
    public boolean leap(int index) {
        return leaps[index];
    }

    public void clear() {
        size = 0;
    }

    void add(int cell, boolean leap) {
        if (size < CAPACITY && (size == 0 || cells[size - 1] != cell)) {
            cells[size] = cell;
            leaps[size++] = leap;
        }
    }
}
