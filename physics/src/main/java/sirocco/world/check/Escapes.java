package sirocco.world.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sirocco.core.body.BodyCapsule;
import sirocco.core.level.Level;
import sirocco.core.math.Fixed;
import sirocco.world.check.CheckResult.Fault;

/** Looks for a way out of a level's bounds, for a player who climbs all that can be climbed and leaps from every edge. */
final class Escapes {
    /** Finer than the routes' grid, so that no gap that a body fits with a hand's breadth to spare is missed. */
    private static final int SPACING = 25;

    /** A leap from a sprint, in centimetres a second: a little more than the built-in movement gives. */
    private static final int LEAP_FORWARD = 750;

    private static final int LEAP_UP = 560;
    private static final int GRAVITY = MapPoint.centimetres(BodyCapsule.GRAVITY);
    private static final int LONGEST_LEAP = 900;

    private final Level level;
    private final FloorGrid grid;

    /** For each floor that was reached, the last place on the way to it that was reached by walking alone. */
    private final int[] origins;

    private final int[] pending;
    private int found;

    private Escapes(Level level) {
        this.level = level;
        grid = new FloorGrid(level, SPACING);
        origins = new int[grid.size()];
        pending = new int[grid.size()];
        Arrays.fill(origins, FloorGrid.NONE);
    }

    /** Tells the first way out that it finds, with the spot from which the way begins. */
    static CheckResult of(Level level) {
        return CheckResult.counting("ways out of the map", new Escapes(level).search());
    }

    private List<Fault> search() {
        for (Post spawn : Post.spawns(level)) {
            int floor = grid.under(spawn.spot());
            reach(floor, floor);
        }
        List<Fault> faults = new ArrayList<>();
        for (int next = 0; next < found && faults.isEmpty(); next++) {
            int floor = pending[next];
            if (isOutside(floor) || !leave(floor)) {
                faults.add(new Fault("a player gets out of the map", grid.spot(floor), grid.spot(origins[floor])));
            }
        }
        return faults;
    }

    private boolean isOutside(int floor) {
        MapPoint spot = grid.spot(floor);
        int x = Fixed.centimetres(spot.x());
        int z = Fixed.centimetres(spot.z());
        return !level.bounds().contains(x, Fixed.centimetres(spot.y() + 1), z);
    }

    /** Makes every move from a floor, and returns whether they all end on one. */
    private boolean leave(int floor) {
        for (int direction = 0; direction < Routes.DIRECTIONS; direction++) {
            int column = grid.beside(grid.column(floor), Routes.east(direction), Routes.south(direction));
            int to = Routes.enter(grid, floor, column);
            if (column != FloorGrid.NONE && grid.isBottomless(column, grid.height(floor))) {
                return false;
            }
            if (to == FloorGrid.NONE) {
                continue;
            }
            int rise = grid.height(to) - grid.height(floor);
            reach(to, Math.abs(rise) <= FloorGrid.STEP && origins[floor] == floor ? to : origins[floor]);
            if (rise < -FloorGrid.STEP) {
                leap(floor, direction);
            }
        }
        return true;
    }

    /** Follows a leap's arc until something stops it, and reaches every floor that it could land on or catch. */
    private void leap(int from, int direction) {
        int stride = direction % 2 == 0 ? SPACING : SPACING * Routes.DIAGONAL_PERCENT / 100;
        int column = grid.column(from);
        for (int distance = stride; distance <= LONGEST_LEAP; distance += stride) {
            column = grid.beside(column, Routes.east(direction), Routes.south(direction));
            if (column == FloorGrid.NONE) {
                return;
            }
            long millis = 1000L * distance / LEAP_FORWARD;
            int lift = (int) (LEAP_UP * millis / 1000 - GRAVITY * millis * millis / 2_000_000);
            int feet = Math.min(grid.height(from) + lift, grid.ceiling(from) - FloorGrid.BODY_HEIGHT);
            int hands = Math.min(feet, grid.height(from)) + Routes.MANTLE;
            boolean flies = false;
            for (int to = grid.firstFloor(column); to < grid.endFloor(column); to++) {
                if (grid.height(to) <= hands && grid.ceiling(to) >= feet + FloorGrid.BODY_HEIGHT) {
                    reach(to, origins[from]);
                    flies |= grid.height(to) < feet;
                }
            }
            if (!flies) {
                return;
            }
        }
    }

    private void reach(int floor, int origin) {
        if (floor != FloorGrid.NONE && origins[floor] == FloorGrid.NONE) {
            origins[floor] = origin;
            pending[found++] = floor;
        }
    }
}
