package sirocco.world.compiler;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sirocco.core.level.Area;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.Level;
import sirocco.core.level.LevelLimits;
import sirocco.core.level.Marker;
import sirocco.core.level.Objective;
import sirocco.core.level.Placement;
import sirocco.core.level.SpawnPoint;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.world.plan.Plan;

/** A level while it is being compiled. */
final class LevelDraft {
    final List<Brush> brushes = new ArrayList<>();
    final List<Placement> placements = new ArrayList<>();
    final List<SpawnPoint> spawns = new ArrayList<>();

    /** The box round a body at each spawn, and at each marker where someone must be able to stand. */
    final List<Bounds> standingPlaces = new ArrayList<>();

    final List<Objective> objectives = new ArrayList<>();
    final List<Area> areas = new ArrayList<>();
    final List<Marker> markers = new ArrayList<>();
    final List<SolidHouse> solidHouses = new ArrayList<>();

    final List<Fixture> fixtures = new ArrayList<>();

    /** What the props would be as fixtures. {@link FitOut} chooses among them. */
    final List<Fixture> propFixtures = new ArrayList<>();

    final Plan plan;
    final GroundShape terrain;

    /** The site whose own coordinates are the map's. */
    final Site origin = new Site(this, 0, 0, 0, Angle.HALF);

    /** The indices of the brushes that are ground, and of those that are walls or floors of any surface. */
    final BitSet ground = new BitSet();

    final BitSet built = new BitSet();

    private int buildings;

    /** A house that nobody enters, from the level of its ground floor, in the coordinates of its half. */
    record SolidHouse(Half half, Cuboid box, int variant) {}

    LevelDraft(Plan plan) {
        this.plan = plan;
        terrain = new GroundShape(plan.bounds().grown(Plan.OUTSKIRTS));
    }

    /** Whether it is past a limit already, so that building more would be wasted. */
    boolean isOverfull() {
        return brushes.size() > LevelLimits.BRUSHES || placements.size() > LevelLimits.PLACEMENTS;
    }

    /** A variant that no other building has. */
    int nextBuilding() {
        return buildings++;
    }

    /** The boxes of all that a closed door must not open into: whatever is built, and props of plaster or stone. */
    List<Bounds> masonry() {
        return IntStream.range(0, brushes.size())
                .filter(index -> built.get(index) || (!ground.get(index) && isStonework(brushes.get(index))))
                .mapToObj(index -> brushes.get(index).bounds())
                .toList();
    }

    /** The boxes of the solid brushes other than ground that reach into a box. */
    List<Bounds> solidsIn(Bounds box) {
        List<Bounds> solids = new ArrayList<>();
        for (int index = ground.nextClearBit(0); index < brushes.size(); index = ground.nextClearBit(index + 1)) {
            Brush brush = brushes.get(index);
            if (brush.blocks() == Brush.SOLID && box.overlaps(brush.bounds())) {
                solids.add(brush.bounds());
            }
        }
        return solids;
    }

    /** Where players may go, from the bedrock to the sky. */
    Cuboid box() {
        return Cuboid.over(plan.bounds(), terrain.bedrock(), terrain.sky());
    }

    Level level() {
        return new Level(
                origin.bounds(box()),
                brushes,
                placements,
                spawns,
                objectives.stream()
                        .sorted(Comparator.comparing(Objective::name))
                        .toList(),
                // Smallest first, so that a room is found before the street that it opens on.
                areas.stream()
                        .sorted(Comparator.comparingLong(area -> footprint(area.bounds())))
                        .toList(),
                plan.theme(),
                plan.weather(),
                markers.stream()
                        .sorted(Comparator.comparing(Marker::role)
                                .thenComparing(Marker::name)
                                .thenComparingInt(Marker::team))
                        .toList(),
                true,
                fixtures);
    }

    private static boolean isStonework(Brush brush) {
        return brush.blocks() == Brush.SOLID
                && (brush.surface() == Surface.PLASTER || brush.surface() == Surface.STONE);
    }

    private static long footprint(Bounds box) {
        return (long) (box.maxX() - box.minX()) * (box.maxZ() - box.minZ());
    }
}
