package sirocco.ai.ground;

import java.util.Arrays;
import java.util.BitSet;
import sirocco.core.body.BodyCapsule;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/**
 * Every place where a player can stand, sampled each half metre. A place is a cell, and cells lie above one another
 * where floors do. In each of four directions a cell may have a walk, which works both ways, or a leap: a mantle, a
 * drop, a duck under something low, or a step into or out of the place of a fixture.
 */
public final class Lattice {
    public static final int SPACING = Fixed.HALF;
    public static final int NONE = -1;

    /** North, east, south and west: direction {@code d} has a yaw of {@code d} quarter turns. */
    static final int DIRECTIONS = 4;

    private static final int NORTH = 0;
    private static final int EAST = 1;
    private static final int SOUTH = 2;
    private static final int WEST = 3;
    private static final int SPACING_SHIFT = Fixed.SHIFT - 1;

    /** Feet belong to a cell that is no farther above or below than this, which allows for a jump. */
    private static final int LAYER = Fixed.centimetres(90);

    /** How many cells away {@link #cellNear} looks. */
    private static final int SEARCH = 4;

    /** Unshifted square metres by which a barred cell counts as farther, so that a free one is found first. */
    private static final long BARRED_MISS = 9L * Fixed.ONE * Fixed.ONE;

    private final Columns columns;
    private final int[] places;
    private final boolean[] low;
    private final boolean[] brinks;
    private final int[][] barriers;
    private final BitSet explosive;
    private final int[] walks;
    private final int[] leaps;

    /** The cell across the square between each direction and the next, if all four sides of it are walks. */
    private final int[] diagonals;

    /** Of the {@code moves} from each cell, those that can be undone on foot in the same stance become walks. */
    Lattice(Columns columns, int[] places, boolean[] low, boolean[] brinks, Barriers barriers, int[] moves) {
        this.columns = columns;
        this.places = places;
        this.low = low;
        this.brinks = brinks;
        this.barriers = barriers.ofCell;
        explosive = barriers.explosive;
        walks = new int[moves.length];
        leaps = new int[moves.length];
        diagonals = new int[moves.length];
        Arrays.setAll(walks, link -> isWalk(moves, link) ? moves[link] : NONE);
        Arrays.setAll(leaps, link -> walks[link] == NONE ? moves[link] : NONE);
        Arrays.setAll(diagonals, link -> across(link / DIRECTIONS, link % DIRECTIONS));
    }

    public int size() {
        return low.length;
    }

    public int x(int cell) {
        return places[3 * cell];
    }

    public int y(int cell) {
        return places[3 * cell + 1];
    }

    public int z(int cell) {
        return places[3 * cell + 2];
    }

    public Vec place(int cell, Vec into) {
        return into.set(x(cell), y(cell), z(cell));
    }

    /** Whether there is only room to crouch. */
    public boolean low(int cell) {
        return low[cell];
    }

    /** The fixtures that stand in a cell until they are broken. The caller must not change the array. */
    public int[] barriers(int cell) {
        return barriers[cell];
    }

    public boolean barred(int cell) {
        return barriers[cell].length > 0;
    }

    /** Whether one of a cell's {@link #barriers} would explode if it were beaten down. */
    boolean explosive(int cell) {
        return explosive.get(cell);
    }

    /** The nearest of the cells round the feet, or {@link #NONE}. It is never on the far side of a wall. */
    public int cellAt(Vec feet) {
        return nearest(feet, 0, LAYER);
    }

    /** The nearest cell within two metres of a point that may be in the air or in a wall, or {@link #NONE}. */
    public int cellNear(Vec point) {
        int cell = cellAt(point);
        return cell != NONE ? cell : freeCellNear(point);
    }

    /** The same, but a free cell is preferred to the very one of a fixture. */
    public int freeCellNear(Vec point) {
        return nearest(point, SEARCH, SEARCH * Fixed.ONE);
    }

    /** Whether the straight line between two cells crosses nothing but open floor. */
    public boolean straight(int from, int to) {
        int dx = (x(to) - x(from)) >> SPACING_SHIFT;
        int dz = (z(to) - z(from)) >> SPACING_SHIFT;
        int alongX = dx > 0 ? EAST : WEST;
        int alongZ = dz > 0 ? SOUTH : NORTH;
        if (dx == 0 || dz == 0) {
            return follow(from, dx == 0 ? alongZ : alongX, Math.abs(dx + dz)) == to;
        }
        int square = (alongX + 1) % DIRECTIONS == alongZ ? alongX : alongZ;
        int wide = Math.abs(dx);
        int deep = Math.abs(dz);
        int cell = from;
        int lead = deep - wide;
        for (int steps = wide + deep; steps > 0; steps--) {
            int link = cell * DIRECTIONS;
            if (diagonals[link + square] == NONE) {
                return false;
            }
            if (lead == 0) {
                cell = diagonals[link + square];
                lead = deep - wide;
                steps--;
            } else {
                cell = walks[link + (lead < 0 ? alongX : alongZ)];
                lead += lead < 0 ? deep : -wide;
            }
        }
        return cell == to;
    }

    /** Whether something stands right beside a cell, on a side that faces along the offset. */
    public boolean shielded(int cell, int dx, int dz) {
        return (2 * Math.abs(dx) > Math.abs(dz) && walled(cell, dx > 0 ? EAST : WEST))
                || (2 * Math.abs(dz) > Math.abs(dx) && walled(cell, dz > 0 ? SOUTH : NORTH));
    }

    /** The level distance between two cells, to within 4 %, without a root. */
    public int distance(int from, int to) {
        int dx = Math.abs(x(to) - x(from));
        int dz = Math.abs(z(to) - z(from));
        return Math.max(dx, dz) / 32 * 31 + Math.min(dx, dz) / 8 * 3;
    }

    /** Whether one step from a cell is a fall that would hurt. */
    boolean brink(int cell) {
        return brinks[cell];
    }

    int walk(int cell, int direction) {
        return walks[cell * DIRECTIONS + direction];
    }

    int leap(int cell, int direction) {
        return leaps[cell * DIRECTIONS + direction];
    }

    boolean walled(int cell, int direction) {
        int beyond = leap(cell, direction);
        return walk(cell, direction) == NONE && (beyond == NONE || y(beyond) > y(cell) || barred(beyond));
    }

    private int follow(int from, int direction, int steps) {
        int cell = from;
        for (int step = 0; step < steps && cell != NONE; step++) {
            cell = walk(cell, direction);
        }
        return cell;
    }

    private int nearest(Vec point, int cells, int height) {
        int west = point.x >> SPACING_SHIFT;
        int north = point.z >> SPACING_SHIFT;
        int nearest = NONE;
        long least = Long.MAX_VALUE;
        for (int row = north - cells; row <= north + cells + 1; row++) {
            for (int column = west - cells; column <= west + cells + 1; column++) {
                for (int cell = columns.first(column, row); cell != NONE; cell = columns.next(cell)) {
                    long dx = (long) x(cell) - point.x;
                    long dy = (long) y(cell) - point.y;
                    long dz = (long) z(cell) - point.z;
                    long miss = dx * dx + 4 * dy * dy + dz * dz + (barred(cell) ? BARRED_MISS : 0);
                    if (miss < least && Math.abs(dy) <= height) {
                        least = miss;
                        nearest = cell;
                    }
                }
            }
        }
        return nearest;
    }

    private boolean isWalk(int[] moves, int link) {
        int from = link / DIRECTIONS;
        int to = moves[link];
        return to != NONE
                && moves[to * DIRECTIONS + (link + 2) % DIRECTIONS] == from
                && low[to] == low[from]
                && Arrays.equals(barriers[to], barriers[from])
                && Math.abs(y(to) - y(from)) <= BodyCapsule.STEP_HEIGHT;
    }

    private int across(int cell, int direction) {
        int turned = (direction + 1) % DIRECTIONS;
        int left = walk(cell, direction);
        int right = walk(cell, turned);
        return left != NONE && right != NONE && walk(left, turned) == walk(right, direction)
                ? walk(left, turned)
                : NONE;
    }
}
