package sirocco.world.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sirocco.core.math.Angle;
import sirocco.world.check.CheckResult.Fault;
import sirocco.world.check.Routes.Gait;

/**
 * The ways to each objective. The shortest walk out from it is one way. That walk is then closed, with a band that widens as
 * it leaves the objective, and the shortest walk that remains is the next.
 */
final class Approaches {
    /** The closed band's half width, in per cent of the distance from the objective, and where it begins. */
    private static final int WIDENING_PERCENT = 60;

    private static final int BAND_START = 250;

    /** A way's mouth is this far past the last place on it from which the objective is seen. */
    private static final int MOUTH_DEPTH = 150;

    /** Watchers are tried at this spacing. */
    private static final int WATCHER_SPACING = 100;

    private final Routes routes;
    private final FloorGrid grid;
    private final SightLines sight;
    private final CheckLimits limits;
    private final List<Ways> all = new ArrayList<>();

    private record Ways(Post goal, List<MapPoint> mouths) {}

    Approaches(List<Post> goals, Routes routes, SightLines sight, CheckLimits limits) {
        this.routes = routes;
        this.grid = routes.grid;
        this.sight = sight;
        this.limits = limits;
        for (Post goal : goals) {
            int floor = grid.under(goal.spot());
            all.add(new Ways(goal, floor == FloorGrid.NONE ? List.of() : mouths(floor)));
        }
    }

    CheckResult separateWays() {
        List<Fault> faults = all.stream()
                .filter(ways -> ways.mouths.size() < limits.waysIn())
                .map(ways -> new Fault(ways.goal.name() + " has too few ways in", ways.goal.spot()))
                .toList();
        String fewest = all.stream()
                .map(ways -> ways.mouths.size())
                .min(Integer::compare)
                .map(String::valueOf)
                .orElse("no objectives");
        return new CheckResult("fewest ways to an objective", fewest, limits.waysIn() + " or more", faults);
    }

    /** The spots that a watcher is tried at. */
    static List<MapPoint> lookouts(FloorGrid grid, IntPredicate reached) {
        return IntStream.range(0, grid.size())
                .filter(reached)
                .mapToObj(grid::spot)
                .filter(spot -> spot.x() % WATCHER_SPACING == 0 && spot.z() % WATCHER_SPACING == 0)
                .toList();
    }

    CheckResult watchers(List<MapPoint> spots) {
        List<Fault> faults = all.stream()
                .filter(ways -> ways.mouths.size() > 1)
                .flatMap(ways -> watcher(ways, spots).stream()
                        .map(spot ->
                                new Fault("one view covers every way to " + ways.goal.name(), spot, ways.goal.spot())))
                .toList();
        return CheckResult.counting("objectives that one spot covers", faults);
    }

    private List<MapPoint> mouths(int goal) {
        int[] open = routes.unreached();
        open[goal] = 0;
        routes.spread(open, Gait.WALK, limits.wayLength() + 2 * grid.spacing, floor -> true);
        // On a small map the ways end sooner.
        int farthest = IntStream.of(open)
                .filter(distance -> distance != Routes.UNREACHED)
                .max()
                .orElse(0);
        int length = farthest >= limits.wayLength() ? limits.wayLength() : farthest * 2 / 3;
        if (length < BAND_START) {
            return List.of();
        }
        int[] closed = routes.unreached();
        List<MapPoint> mouths = new ArrayList<>();
        int[] distances = open;
        for (int end = nearestBeyond(length, open, distances);
                end != FloorGrid.NONE;
                end = nearestBeyond(length, open, distances)) {
            List<Integer> way = walkBack(end, distances);
            mouths.add(mouth(way));
            close(way, open, closed);
            distances = routes.unreached();
            distances[goal] = 0;
            routes.spread(
                    distances,
                    Gait.WALK,
                    Routes.UNREACHED,
                    floor -> open[floor] != Routes.UNREACHED && closed[floor] == Routes.UNREACHED);
        }
        return mouths;
    }

    /** Of the floors at least so far out, the one that is now nearest. */
    private static int nearestBeyond(int length, int[] open, int[] distances) {
        int best = FloorGrid.NONE;
        for (int floor = 0; floor < open.length; floor++) {
            if (distances[floor] != Routes.UNREACHED
                    && open[floor] >= length
                    && (best == FloorGrid.NONE || distances[floor] < distances[best])) {
                best = floor;
            }
        }
        return best;
    }

    /** From the far end to the objective. */
    private List<Integer> walkBack(int end, int[] distances) {
        List<Integer> way = new ArrayList<>(List.of(end));
        for (int floor = end; distances[floor] > 0; ) {
            floor = routes.toward(floor, distances);
            way.add(floor);
        }
        return way;
    }

    private void close(List<Integer> way, int[] open, int[] closed) {
        int widest = limits.waySeparation();
        for (int floor : way) {
            if (open[floor] >= BAND_START) {
                closed[floor] =
                        Math.min(closed[floor], widest - Math.min(widest, open[floor] * WIDENING_PERCENT / 100));
            }
        }
        routes.spread(closed, Gait.WALK, widest, floor -> open[floor] >= BAND_START);
    }

    private MapPoint mouth(List<Integer> way) {
        MapPoint goal = grid.spot(way.get(way.size() - 1));
        int at = way.size() - 1;
        while (at > 0 && sight.eyeToEye(goal, grid.spot(way.get(at)))) {
            at--;
        }
        return grid.spot(way.get(Math.max(0, at - MOUTH_DEPTH / grid.spacing)));
    }

    private Optional<MapPoint> watcher(Ways ways, List<MapPoint> spots) {
        return spots.stream()
                .filter(spot -> spot.across(ways.goal.spot()) <= limits.watchRange()
                        && inOneView(spot, ways.mouths)
                        && ways.mouths.stream().allMatch(mouth -> sight.eyeToEye(spot, mouth)))
                .findFirst();
    }

    private boolean inOneView(MapPoint watcher, List<MapPoint> mouths) {
        int ahead = bearing(watcher, mouths.get(0));
        int left = 0;
        int right = 0;
        for (MapPoint mouth : mouths) {
            int turn = Angle.between(ahead, bearing(watcher, mouth));
            left = Math.min(left, turn);
            right = Math.max(right, turn);
        }
        return right - left <= Angle.degrees(limits.watchedArc());
    }

    private static int bearing(MapPoint from, MapPoint to) {
        return Angle.yawOf(to.x() - from.x(), to.z() - from.z());
    }
}
