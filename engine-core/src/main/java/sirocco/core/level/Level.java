package sirocco.core.level;

import java.util.List;

/** A whole level. {@code bounds} holds every spot that a player can reach. */
public record Level(
        Bounds bounds,
        List<Brush> brushes,
        List<Placement> placements,
        List<SpawnPoint> spawns,
        List<Objective> objectives) {}
