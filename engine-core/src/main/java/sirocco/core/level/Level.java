package sirocco.core.level;

import java.util.List;

/**
 * A whole level. {@code bounds} holds every spot that a player can reach.
 *
 * @param areas the named parts of the level; where several hold a point, the first one counts
 * @param weather what a match has unless its host chooses another
 * @param placesBalconies whether its balconies and oriels are placements with brushes. In a level from an old replay
 *     they are not, and the dressing makes up some that stop nothing
 */
public record Level(
        Bounds bounds,
        List<Brush> brushes,
        List<Placement> placements,
        List<SpawnPoint> spawns,
        List<Objective> objectives,
        List<Area> areas,
        Theme theme,
        WeatherKind weather,
        List<Marker> markers,
        boolean placesBalconies,
        List<Fixture> fixtures) {
    public Level {
        brushes = List.copyOf(brushes);
        placements = List.copyOf(placements);
        spawns = List.copyOf(spawns);
        objectives = List.copyOf(objectives);
        areas = List.copyOf(areas);
        markers = List.copyOf(markers);
        fixtures = List.copyOf(fixtures);
    }

    /** A level in which nothing opens or breaks. */
    public Level(
            Bounds bounds,
            List<Brush> brushes,
            List<Placement> placements,
            List<SpawnPoint> spawns,
            List<Objective> objectives,
            List<Area> areas,
            Theme theme,
            WeatherKind weather,
            List<Marker> markers,
            boolean placesBalconies) {
        this(
                bounds,
                brushes,
                placements,
                spawns,
                objectives,
                areas,
                theme,
                weather,
                markers,
                placesBalconies,
                List.of());
    }

    /** A medina in clear weather, with no markers. */
    public Level(
            Bounds bounds,
            List<Brush> brushes,
            List<Placement> placements,
            List<SpawnPoint> spawns,
            List<Objective> objectives,
            List<Area> areas) {
        this(bounds, brushes, placements, spawns, objectives, areas, Theme.MEDINA, WeatherKind.CLEAR, List.of(), false);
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

    /** The same town with other fixtures. */
    public Level with(List<Fixture> others) {
        return new Level(
                bounds,
                brushes,
                placements,
                spawns,
                objectives,
                areas,
                theme,
                weather,
                markers,
                placesBalconies,
                others);
    }

    public List<Marker> markers(Marker.Role role) {
        return markers.stream().filter(marker -> marker.role() == role).toList();
    }

    /** Whether it is a firing range, on which nothing counts. */
    public boolean isRange() {
        return !markers(Marker.Role.TARGET).isEmpty();
    }

    /** A hash of everything in the level, the same on every computer. It walks the whole level, so keep the result. */
    public long hash() {
        return LevelFormat.hash(this);
    }
}
