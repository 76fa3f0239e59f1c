package sirocco.world.check;

import java.util.Arrays;
import java.util.function.IntPredicate;
import sirocco.core.body.BodyCapsule;

/** The moves between neighbouring floors, and how far it is along them. */
final class Routes {
    static final int UNREACHED = Integer.MAX_VALUE;
    static final int MANTLE = MapPoint.centimetres(BodyCapsule.MANTLE_HEIGHT);

    /** Clockwise from north, so a direction's opposite is four on. */
    static final int DIRECTIONS = 8;

    static final int EAST = 2;
    static final int SOUTH = 4;

    /** What a climb or a drop costs, in centimetres of walking. */
    private static final int CLIMB_COST = 300;

    static final int DIAGONAL_PERCENT = 141;

    /** Which moves a search may make. */
    enum Gait {
        /** Those that can be made both ways without climbing. */
        WALK,
        /** Mantles and drops too. */
        CLIMB
    }

    final FloorGrid grid;

    /** For each floor and direction, the floor that a body ends on. */
    private final int[] moves;

    /** For each floor, a bit for each direction in which the move is a step, and no climb or drop. */
    private final byte[] steps;

    Routes(FloorGrid grid) {
        this.grid = grid;
        moves = new int[grid.size() * DIRECTIONS];
        steps = new byte[grid.size()];
        for (int floor = 0; floor < grid.size(); floor++) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int to = enter(grid, floor, grid.beside(grid.column(floor), east(direction), south(direction)));
                moves[floor * DIRECTIONS + direction] = to;
                if (to != FloorGrid.NONE && Math.abs(grid.height(to) - grid.height(floor)) <= FloorGrid.STEP) {
                    steps[floor] |= (byte) (1 << direction);
                }
            }
        }
    }

    static int east(int direction) {
        return direction % 4 == 0 ? 0 : direction < 4 ? 1 : -1;
    }

    static int south(int direction) {
        return east((direction + 6) % DIRECTIONS);
    }

    /** The lowest floor of a column that a body steps, drops or climbs to from a floor next to it. */
    static int enter(FloorGrid grid, int from, int column) {
        if (column == FloorGrid.NONE) {
            return FloorGrid.NONE;
        }
        for (int to = grid.firstFloor(column); to < grid.endFloor(column); to++) {
            int room = Math.min(grid.ceiling(from), grid.ceiling(to)) - Math.max(grid.height(from), grid.height(to));
            if (room >= FloorGrid.BODY_HEIGHT && grid.height(to) - grid.height(from) <= MANTLE) {
                return to;
            }
        }
        return FloorGrid.NONE;
    }

    /** Where a move ends, or {@link FloorGrid#NONE}. */
    int next(int floor, int direction, Gait gait) {
        return gait == Gait.CLIMB || isStep(floor, direction) ? moves[floor * DIRECTIONS + direction] : FloorGrid.NONE;
    }

    /** The centimetres from the nearest of some floors to every other. */
    int[] from(Gait gait, int... starts) {
        int[] distances = unreached();
        Arrays.stream(starts).forEach(start -> distances[start] = 0);
        return spread(distances, gait, UNREACHED, floor -> true);
    }

    int[] unreached() {
        int[] distances = new int[grid.size()];
        Arrays.fill(distances, UNREACHED);
        return distances;
    }

    /** Dijkstra's search on from every floor that has a distance, through the open floors, as far as a limit. */
    int[] spread(int[] distances, Gait gait, int limit, IntPredicate open) {
        FloorQueue queue = new FloorQueue(grid.spacing);
        for (int floor = 0; floor < distances.length; floor++) {
            if (distances[floor] != UNREACHED) {
                queue.add(floor, distances[floor]);
            }
        }
        while (!queue.isEmpty()) {
            int distance = queue.nextDistance();
            int floor = queue.take();
            for (int direction = 0; direction < DIRECTIONS && distance == distances[floor]; direction++) {
                int to = next(floor, direction, gait);
                if (to == FloorGrid.NONE || distances[to] <= distance + grid.spacing) {
                    continue;
                }
                int further = distance + cost(floor, direction);
                if (further < limit && further < distances[to] && open.test(to)) {
                    distances[to] = further;
                    queue.add(to, further);
                }
            }
        }
        return distances;
    }

    /** The neighbour that is a step nearer to where a search by walking began. */
    int toward(int floor, int[] distances) {
        int best = floor;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int to = next(floor, direction, Gait.WALK);
            if (to != FloorGrid.NONE && distances[to] < distances[best]) {
                best = to;
            }
        }
        return best;
    }

    /** The centimetres from every floor to a goal, climbing if need be. A drop leads only one way. */
    int[] to(int goal) {
        int[] distances = unreached();
        distances[goal] = 0;
        FloorQueue queue = new FloorQueue(grid.spacing);
        queue.add(goal, 0);
        while (!queue.isEmpty()) {
            int distance = queue.nextDistance();
            int floor = queue.take();
            for (int direction = 0; direction < DIRECTIONS && distance == distances[floor]; direction++) {
                int column = grid.beside(grid.column(floor), -east(direction), -south(direction));
                int end = column == FloorGrid.NONE ? 0 : grid.endFloor(column);
                for (int from = end == 0 ? 0 : grid.firstFloor(column); from < end; from++) {
                    if (distances[from] <= distance + grid.spacing || next(from, direction, Gait.CLIMB) != floor) {
                        continue;
                    }
                    int further = distance + cost(from, direction);
                    if (further < distances[from]) {
                        distances[from] = further;
                        queue.add(from, further);
                    }
                }
            }
        }
        return distances;
    }

    private boolean isStep(int from, int direction) {
        return (steps[from] >> direction & 1) != 0;
    }

    private int cost(int from, int direction) {
        int length = direction % 2 == 0 ? grid.spacing : grid.spacing * DIAGONAL_PERCENT / 100;
        return isStep(from, direction) ? length : length + CLIMB_COST;
    }
}
