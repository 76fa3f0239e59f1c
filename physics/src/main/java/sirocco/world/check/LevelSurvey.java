package sirocco.world.check;

import java.util.OptionalInt;
import sirocco.core.level.Level;

/** Answers questions about a level as the checks would, for whoever is choosing where its spawns go. */
public final class LevelSurvey {
    private final FloorGrid grid;
    private final SightLines sight;
    private final int[] walked;
    private final int[] climbed;

    /** @param middle the spot that ways are measured from */
    public LevelSurvey(Level level, MapPoint middle) {
        grid = new FloorGrid(level, MapCheck.SPACING);
        sight = new SightLines(level);
        Routes routes = new Routes(grid);
        int floor = grid.under(middle);
        walked = floor == FloorGrid.NONE ? routes.unreached() : routes.from(Routes.Gait.WALK, floor);
        climbed = floor == FloorGrid.NONE ? walked : routes.to(floor);
    }

    /** The centimetres to the middle by the quickest way, if the spot can be walked to at all. */
    public OptionalInt way(MapPoint spot) {
        int floor = grid.under(spot);
        return floor == FloorGrid.NONE || walked[floor] == Routes.UNREACHED
                ? OptionalInt.empty()
                : OptionalInt.of(climbed[floor]);
    }

    /** Whether either of two soldiers sees any of the other. */
    public boolean inSight(MapPoint one, MapPoint other) {
        return sight.sees(one, other) || sight.sees(other, one);
    }

    /** Whether a soldier shows from an objective. */
    public boolean isWatched(MapPoint spot, MapPoint objective, int radius) {
        return SpawnSight.stances(objective, radius).stream().anyMatch(stance -> sight.sees(stance, spot));
    }
}
