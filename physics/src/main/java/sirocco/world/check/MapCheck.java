package sirocco.world.check;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sirocco.core.level.Level;
import sirocco.world.check.CheckResult.Fault;
import sirocco.world.check.Routes.Gait;

/** The geometric checks of one level. */
public final class MapCheck {

    /** The bots' own, so that a way which passes here is one that they can take. */
    static final int SPACING = 50;

    private final Level level;
    private final CheckLimits limits = CheckLimits.BUILT_IN;
    private final Routes routes;
    private final SightLines sight;

    /** The floor under the spawn that the most other spawns can be walked to from, if any has one. */
    private int home = FloorGrid.NONE;

    private int[] walked;

    public MapCheck(Level level) {
        this.level = level;
        routes = new Routes(new FloorGrid(level, SPACING));
        sight = new SightLines(level);
        walked = routes.unreached();
        findHome();
    }

    /** The square metres that can be walked to. */
    public int walkableArea() {
        return (int) (IntStream.of(walked)
                        .filter(distance -> distance != Routes.UNREACHED)
                        .count()
                * SPACING
                * SPACING
                / 10_000);
    }

    public List<CheckResult> all() {
        return checks().stream().map(Supplier::get).toList();
    }

    /** Stops at the first check that fails. The cheap ones come first. */
    public Optional<CheckResult> firstFailure() {
        for (Supplier<CheckResult> check : checks()) {
            CheckResult finding = check.get();
            if (!finding.passed()) {
                return Optional.of(finding);
            }
        }
        return Optional.empty();
    }

    private List<Supplier<CheckResult>> checks() {
        if (home == FloorGrid.NONE) {
            Fault fault = new Fault("no spawn has a clear floor to stand on", new MapPoint(0, 0, 0));
            return List.of(() -> CheckResult.counting("unreachable places", List.of(fault)));
        }
        Reach reach = new Reach(level, routes, home);
        SpawnSight spawns = new SpawnSight(level, sight);
        Approaches approaches = new Approaches(Post.goals(level), routes, sight, limits);
        return List.of(
                reach::unreachable,
                reach::traps,
                spawns::fromEnemies,
                spawns::fromObjectives,
                () -> new SpawnView(level, limits).blocked(),
                () -> Fairness.of(level, routes, walked, limits),
                approaches::separateWays,
                () -> approaches.watchers(Approaches.lookouts(routes.grid, reach::reaches)),
                () -> OpenStretches.of(routes, sight, walked, limits),
                () -> Escapes.of(level));
    }

    private void findHome() {
        int[] floors = Post.spawns(level).stream()
                .mapToInt(spawn -> routes.grid.under(spawn.spot()))
                .filter(floor -> floor != FloorGrid.NONE)
                .toArray();
        long most = 0;
        for (int floor : floors) {
            if (walked[floor] == Routes.UNREACHED) {
                int[] distances = routes.from(Gait.WALK, floor);
                long met = IntStream.of(floors)
                        .filter(other -> distances[other] != Routes.UNREACHED)
                        .count();
                if (met > most) {
                    most = met;
                    home = floor;
                    walked = distances;
                }
            }
        }
    }
}
