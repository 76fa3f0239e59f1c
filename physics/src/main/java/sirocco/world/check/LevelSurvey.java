package sirocco.world.check;

import java.util.List;
import java.util.OptionalInt;
import sirocco.core.level.Level;

/** Answers questions about a level as the checks would, for whoever is choosing where its cover, goals and spawns go. */
public final class LevelSurvey {
    private final CheckLimits limits = CheckLimits.BUILT_IN;
    private final FloorGrid grid;
    private final Routes routes;
    private final SightLines sight;
    private final SpawnView view;
    private final int[] walked;
    private final List<MapPoint> lookouts;

    /** The centimetres to a spot by the quickest way, from any other that can be walked to. */
    @FunctionalInterface
    public interface WayFinder {
        OptionalInt from(MapPoint spot);
    }

    /** @param home a spot in the level's main part */
    public LevelSurvey(Level level, MapPoint home) {
        grid = new FloorGrid(level, MapCheck.SPACING);
        sight = new SightLines(level);
        view = new SpawnView(level, limits);
        routes = new Routes(grid);
        int floor = grid.under(home);
        walked = floor == FloorGrid.NONE ? routes.unreached() : routes.from(Routes.Gait.WALK, floor);
        int[] climbed = floor == FloorGrid.NONE ? walked : routes.from(Routes.Gait.CLIMB, floor);
        lookouts = Approaches.lookouts(grid, each -> climbed[each] != Routes.UNREACHED);
    }

    public WayFinder waysTo(MapPoint goal) {
        int[] distances = isWalked(grid.under(goal)) ? routes.to(grid.under(goal)) : routes.unreached();
        return spot -> {
            int floor = grid.under(spot);
            return isWalked(floor) && distances[floor] != Routes.UNREACHED
                    ? OptionalInt.of(distances[floor])
                    : OptionalInt.empty();
        };
    }

    /** The runs that are too long to have no cover, each from one end to the other. */
    public List<CheckResult.Fault> openRuns() {
        return OpenStretches.of(routes, sight, walked, limits).faults();
    }

    /** Whether an objective there would have separate ways in, which no one spot covers. */
    public boolean canBeAttacked(MapPoint spot) {
        Approaches ways = new Approaches(List.of(new Post("", spot, 0)), routes, sight, limits);
        return ways.separateWays().passed() && ways.watchers(lookouts).passed();
    }

    /** Whether either of two soldiers sees any of the other. */
    public boolean inSight(MapPoint one, MapPoint other) {
        return sight.sees(one, other) || sight.sees(other, one);
    }

    /** Whether a soldier shows from an objective. */
    public boolean isWatched(MapPoint spot, MapPoint objective, int radius) {
        return SpawnSight.stances(objective, radius).stream().anyMatch(stance -> sight.sees(stance, spot));
    }

    /** Whether a soldier who starts there has open ground ahead. */
    public boolean facesOpenGround(MapPoint spot, int yaw) {
        return view.isOpen(spot, yaw);
    }

    private boolean isWalked(int floor) {
        return floor != FloorGrid.NONE && walked[floor] != Routes.UNREACHED;
    }
}
