package sirocco.world.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Pavement;
import sirocco.world.plan.Plan;
import sirocco.world.plan.Spot;

/**
 * The shape of the ground, in the map's centimetres: patches that tile the map and its outskirts, each flat or sloping.
 * It starts as earth at level 0, and each new shape replaces what lay there.
 */
final class GroundShape {
    /** Centimetres of ground under the lowest level. */
    private static final int BEDROCK = 200;

    /** Centimetres from the highest ground to the top of the map. */
    private static final int SKY = 3000;

    /** Every question about the ground looks at every patch, so this bounds the work of compiling. */
    private static final int MOST_PATCHES = 1500;

    private final Lot extent;

    /** Platforms and ground floors. */
    private final List<Cuboid> floors = new ArrayList<>();

    /** The stretches of paving in the order of laying, each without what later ones cover. */
    private List<List<GroundPatch>> pavings = List.of();

    private final List<Lot> paved = new ArrayList<>();
    private List<GroundPatch> patches;
    private int lowest;
    private int highest;

    GroundShape(Lot extent) {
        this.extent = extent;
        patches = List.of(
                new GroundPatch(extent, GroundPatch.Relief.flat(extent, 0, GroundPatch.Finish.SMOOTH), Pavement.EARTH));
    }

    void shape(GroundPatch.Relief relief, Pavement paving) {
        GroundPatch patch = new GroundPatch(relief.lot(), relief, paving).within(extent);
        if (patch.lot().isEmpty()) {
            throw new PlanFault("lot", "lies more than " + Plan.OUTSKIRTS + " cm outside the bounds; move it in");
        }
        refuseMoreThanLimit(patches.size());
        patches = Stream.concat(without(patches, patch.lot()).stream(), Stream.of(patch))
                .toList();
        lowest = Math.min(lowest, relief.from() - (relief.finish() == GroundPatch.Finish.WATER ? Ground.DEPTH : 0));
        highest = Math.max(highest, relief.to());
    }

    /** Covers the ground of a lot, keeping its shape. Steps and water stay as they are. Call it after all shaping. */
    void pave(Lot lot, Pavement paving) {
        refuseMoreThanLimit(patches.size()
                + paved.size()
                + pavings.stream().mapToInt(List::size).sum());
        List<GroundPatch> laid = under(lot)
                .filter(patch -> patch.relief().finish() == GroundPatch.Finish.SMOOTH)
                .map(patch -> new GroundPatch(patch.lot(), patch.relief(), paving))
                .toList();
        pavings = Stream.concat(pavings.stream().map(earlier -> without(earlier, lot)), Stream.of(laid))
                .toList();
        paved.add(lot);
    }

    void addFloor(Lot lot, int level) {
        floors.add(Cuboid.over(lot, level, level));
    }

    List<GroundPatch> patches() {
        return patches;
    }

    List<GroundPatch> paving(int index) {
        return pavings.get(index);
    }

    List<Lot> pavedLots() {
        return paved;
    }

    int bedrock() {
        return lowest - BEDROCK;
    }

    int sky() {
        return highest + SKY;
    }

    /** On the line between two patches, the higher counts. */
    int levelAt(Spot spot) {
        return patches.stream()
                .filter(patch -> patch.lot().holds(spot))
                .mapToInt(patch -> patch.relief().levelAt(spot.x(), spot.z()))
                .max()
                .orElse(0);
    }

    int floorAt(Spot spot) {
        return floors.stream()
                .filter(floor -> floor.lot().grown(-1).holds(spot))
                .mapToInt(Cuboid::maxY)
                .reduce(levelAt(spot), Math::max);
    }

    int lowestIn(Lot lot) {
        return under(lot).mapToInt(GroundPatch::lowest).min().orElse(0);
    }

    int highestIn(Lot lot) {
        return under(lot).mapToInt(GroundPatch::highest).max().orElse(0);
    }

    boolean isWet(Lot lot) {
        return under(lot).anyMatch(patch -> patch.relief().finish() == GroundPatch.Finish.WATER);
    }

    private Stream<GroundPatch> under(Lot lot) {
        return patches.stream().filter(patch -> patch.lot().overlaps(lot)).map(patch -> patch.within(lot));
    }

    private static List<GroundPatch> without(List<GroundPatch> patches, Lot hole) {
        return patches.stream()
                .flatMap(patch -> patch.lot().overlaps(hole) ? patch.without(List.of(hole)).stream() : Stream.of(patch))
                .toList();
    }

    private static void refuseMoreThanLimit(int pieces) {
        if (pieces > MOST_PATCHES) {
            throw new PlanFault(
                    "lot",
                    "the ground is cut into more than the limit of " + MOST_PATCHES
                            + " pieces; use fewer terraces, slopes and pavings, or let fewer of them cross");
        }
    }
}
