package sirocco.world.check;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.world.check.CheckResult.Fault;

/**
 * Whether both teams reach the middle together. A team's way is the mean of its spawns' ways. The middle is the objective
 * near the centre of the bounds, or with none the place nearest to that centre that can be walked to.
 */
final class Fairness {
    private static final String NAME = "sides' ways to the middle";

    /** An objective within this part of the map's shorter side from its centre is the middle. */
    private static final int CENTRAL_PART = 5;

    private Fairness() {}

    /** @param walked the distances from the level's main part, on foot */
    static CheckResult of(Level level, Routes routes, int[] walked, CheckLimits limits) {
        int middle = middle(level, routes.grid, walked);
        int[] distances = routes.to(middle);
        long first = meanWay(Post.spawns(level, 0), routes.grid, distances);
        long second = meanWay(Post.spawns(level, 1), routes.grid, distances);
        String bar = limits.middleDifference() + " % apart at most";
        if (first == 0 || second == 0) {
            return new CheckResult(NAME, "no two teams", bar, List.of());
        }
        long difference = Math.abs(first - second);
        boolean fair = difference * 100 <= limits.middleDifference() * Math.min(first, second);
        Fault fault = new Fault("team " + (first < second ? 0 : 1) + " gets here first", routes.grid.spot(middle));
        return new CheckResult(
                NAME,
                first / 100 + " and " + second / 100 + " m, " + difference * 100 / Math.min(first, second) + " %",
                bar,
                fair ? List.of() : List.of(fault));
    }

    private static int middle(Level level, FloorGrid grid, int[] walked) {
        Bounds box = level.bounds();
        MapPoint centre = MapPoint.of((box.minX() + box.maxX()) / 2, 0, (box.minZ() + box.maxZ()) / 2);
        int near = MapPoint.centimetres(Math.min(box.maxX() - box.minX(), box.maxZ() - box.minZ())) / CENTRAL_PART;
        Comparator<Integer> central =
                Comparator.comparingInt(floor -> grid.spot(floor).across(centre));
        return Post.objectives(level).stream()
                .filter(objective -> objective.spot().across(centre) <= near)
                .map(objective -> grid.under(objective.spot()))
                .filter(floor -> floor != FloorGrid.NONE)
                .min(central)
                .or(() -> IntStream.range(0, grid.size())
                        .filter(floor -> walked[floor] != Routes.UNREACHED)
                        .boxed()
                        .min(central))
                .orElseThrow();
    }

    /** Spawns that cannot be reached are another check's fault. */
    private static long meanWay(List<Post> spawns, FloorGrid grid, int[] distances) {
        int[] ways = spawns.stream()
                .mapToInt(spawn -> grid.under(spawn.spot()))
                .filter(floor -> floor != FloorGrid.NONE && distances[floor] != Routes.UNREACHED)
                .map(floor -> distances[floor])
                .toArray();
        return IntStream.of(ways).asLongStream().sum() / Math.max(1, ways.length);
    }
}
