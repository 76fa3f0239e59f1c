package sirocco.world.check;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.level.Brush;
import sirocco.world.check.CheckResult.Fault;
import sirocco.world.check.Routes.Gait;

/**
 * The longest straight run, east or south, with nothing near it to get behind. A wall beside a street is no cover from fire
 * along it; a corner, a doorway or a crate is.
 */
final class OpenStretches {
    /** Cover is within this of whoever is behind it. */
    private static final int ARMS_LENGTH = 110;

    private final Routes routes;
    private final FloorGrid grid;
    private final SightLines sight;
    private final int[] walked;
    private final CheckLimits limits;
    private final List<Fault> faults = new ArrayList<>();
    private int longest;

    private OpenStretches(Routes routes, SightLines sight, int[] walked, CheckLimits limits) {
        this.routes = routes;
        this.grid = routes.grid;
        this.sight = sight;
        this.walked = walked;
        this.limits = limits;
    }

    /** @param walked the distances from the level's main part, on foot */
    static CheckResult of(Routes routes, SightLines sight, int[] walked, CheckLimits limits) {
        OpenStretches stretches = new OpenStretches(routes, sight, walked, limits);
        stretches.measure(Routes.EAST);
        stretches.measure(Routes.SOUTH);
        return new CheckResult(
                "longest run without cover",
                stretches.longest / 100 + " m",
                limits.openStretch() / 100 + " m at most",
                List.copyOf(stretches.faults));
    }

    private void measure(int direction) {
        int opposite = (direction + Routes.DIRECTIONS / 2) % Routes.DIRECTIONS;
        int[] toCover = routes.unreached();
        for (int floor = 0; floor < grid.size(); floor++) {
            if (walked[floor] != Routes.UNREACHED && (isCovered(floor, direction) || isCovered(floor, opposite))) {
                toCover[floor] = 0;
            }
        }
        routes.spread(toCover, Gait.WALK, limits.coverReach(), floor -> true);
        // Floors are numbered from the north-west, so a run's start is met before the rest of it.
        boolean[] counted = new boolean[grid.size()];
        for (int start = 0; start < grid.size(); start++) {
            int end = start;
            int floor = start;
            while (floor != FloorGrid.NONE
                    && !counted[floor]
                    && walked[floor] != Routes.UNREACHED
                    && toCover[floor] == Routes.UNREACHED) {
                counted[floor] = true;
                end = floor;
                floor = routes.next(floor, direction, Gait.WALK);
            }
            if (end != start) {
                note(grid.spot(start), grid.spot(end));
            }
        }
    }

    private boolean isCovered(int floor, int direction) {
        if (routes.next(floor, direction, Gait.WALK) != FloorGrid.NONE) {
            return false;
        }
        MapPoint body = grid.spot(floor).plus(0, limits.coverHeight(), 0);
        MapPoint beyond = body.plus(Routes.east(direction) * ARMS_LENGTH, 0, Routes.south(direction) * ARMS_LENGTH);
        return !sight.clear(body, beyond, Brush.BULLETS);
    }

    /** Runs that lie side by side are told as one. */
    private void note(MapPoint from, MapPoint to) {
        int length = from.across(to);
        longest = Math.max(longest, length);
        if (length > limits.openStretch()
                && faults.stream().noneMatch(known -> known.at().across(from) < limits.openStretch() / 2)) {
            faults.add(new Fault(length / 100 + " m without cover", from, to));
        }
    }
}
