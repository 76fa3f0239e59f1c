package sirocco.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sirocco.core.level.Area;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Objective;
import sirocco.core.level.Placement;
import sirocco.core.level.SpawnPoint;

/** A level while it is being laid out. */
final class Draft {
    final List<Brush> brushes = new ArrayList<>();
    final List<Placement> placements = new ArrayList<>();
    final List<SpawnPoint> spawns = new ArrayList<>();
    final List<Objective> objectives = new ArrayList<>();
    final List<Area> areas = new ArrayList<>();

    /** The holes in the bare ground that roads and cobbles fill, in the map's centimetres. */
    final List<Cuboid> paved = new ArrayList<>();

    final List<Block> blocks = new ArrayList<>();

    private int buildings;

    /** A solid house, in the coordinates of its half. */
    record Block(Half half, Cuboid box) {}

    /** A variant that no other building has. */
    int nextBuilding() {
        return buildings++;
    }

    Level finish(Bounds bounds) {
        objectives.sort(Comparator.comparing(Objective::name));
        // Smallest first, so that a room is found before the street that it opens on.
        areas.sort(Comparator.comparingLong(area -> footprint(area.bounds())));
        return new Level(bounds, brushes, placements, spawns, objectives, areas);
    }

    private static long footprint(Bounds box) {
        return (long) (box.maxX() - box.minX()) * (box.maxZ() - box.minZ());
    }
}
