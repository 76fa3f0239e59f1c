package sirocco.core.level;

import java.util.List;

/**
 * A whole level. {@code bounds} holds every spot that a player can reach.
 *
 * @param areas the named parts of the level; where several hold a point, the first one counts
 */
public record Level(
        Bounds bounds,
        List<Brush> brushes,
        List<Placement> placements,
        List<SpawnPoint> spawns,
        List<Objective> objectives,
        List<Area> areas) {
    public Level {
        brushes = List.copyOf(brushes);
        placements = List.copyOf(placements);
        spawns = List.copyOf(spawns);
        objectives = List.copyOf(objectives);
        areas = List.copyOf(areas);
    }

    /** A level whose parts have no names. */
    public Level(
            Bounds bounds,
            List<Brush> brushes,
            List<Placement> placements,
            List<SpawnPoint> spawns,
            List<Objective> objectives) {
        this(bounds, brushes, placements, spawns, objectives, List.of());
    }

    /** A hash of everything in the level, the same on every computer. It walks the whole level, so keep the result. */
    public long hash() {
        return LevelFormat.hash(this);
    }
}
