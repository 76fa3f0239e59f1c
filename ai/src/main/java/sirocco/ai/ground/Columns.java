package sirocco.ai.ground;

import java.util.Arrays;
import sirocco.core.level.Bounds;

/** Finds cells by their column and row of the lattice. Only the survey adds to it. */
final class Columns {
    private final int west;
    private final int north;
    private final int wide;
    private final int deep;
    private final int[] firsts;
    private int[] nexts = new int[1024];

    Columns(Bounds bounds) {
        west = Math.floorDiv(bounds.minX(), Lattice.SPACING) - 1;
        north = Math.floorDiv(bounds.minZ(), Lattice.SPACING) - 1;
        wide = Math.floorDiv(bounds.maxX(), Lattice.SPACING) - west + 2;
        deep = Math.floorDiv(bounds.maxZ(), Lattice.SPACING) - north + 2;
        firsts = new int[wide * deep];
        Arrays.fill(firsts, Lattice.NONE);
    }

    boolean holds(int column, int row) {
        return column >= west && column < west + wide && row >= north && row < north + deep;
    }

    int first(int column, int row) {
        return holds(column, row) ? firsts[(row - north) * wide + column - west] : Lattice.NONE;
    }

    /** Another cell in the same column, above or below. */
    int next(int cell) {
        return nexts[cell];
    }

    void add(int column, int row, int cell) {
        if (cell == nexts.length) {
            nexts = Arrays.copyOf(nexts, 2 * cell);
        }
        nexts[cell] = first(column, row);
        firsts[(row - north) * wide + column - west] = cell;
    }
}
