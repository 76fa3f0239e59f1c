package sirocco.world.generator.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.world.generator.recipe.PlaceKind;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Spot;

/**
 * A town from above, in cells that are each open, taken by a house, or still solid. Whatever is done to a lot is done to its
 * twin. Lots are in centimetres, and a question about one is about every cell that it touches.
 */
public final class TownGrid {
    /** Centimetres along a cell. No block may be narrower, so whatever is left solid can be built on. */
    public static final int CELL = 200;

    /** Centimetres of building between places that are not joined, and round the rim. */
    static final int WALL = 400;

    static final int UNREACHED = Integer.MAX_VALUE;

    public final Lot bounds;
    public final Twins twins;

    /** The sides that lie open to the sea or the valley. */
    public final List<Bearing> openSides;

    /** Where open ground may lie. */
    final Lot inner;

    private final int columns;
    private final List<Clearing> clearings = new ArrayList<>();
    private final List<Lot> basins = new ArrayList<>();
    private final @Nullable Clearing[] cells;
    private final boolean[] taken;

    TownGrid(Lot bounds, Twins twins, List<Bearing> openSides) {
        this.bounds = bounds;
        this.twins = twins;
        this.openSides = openSides;
        inner = new Lot(
                bounds.west() + (openSides.contains(Bearing.WEST) ? 0 : WALL),
                bounds.east() - (openSides.contains(Bearing.EAST) ? 0 : WALL),
                bounds.north() + WALL,
                bounds.south() - WALL);
        columns = bounds.width() / CELL;
        cells = new Clearing[columns * (bounds.depth() / CELL)];
        taken = new boolean[cells.length];
    }

    /** Without their twins. */
    public List<Clearing> clearings() {
        return List.copyOf(clearings);
    }

    public List<Clearing> flatClearings() {
        return clearings.stream().filter(Clearing::isFlat).toList();
    }

    void carve(Clearing clearing) {
        clearings.add(clearing);
        paint(clearing.lot(), clearing, false);
    }

    /** Undoes all carving after so many clearings. */
    void keepFirst(int count) {
        while (clearings.size() > count) {
            fill(clearings.remove(clearings.size() - 1).lot());
        }
    }

    /** Makes open ground solid again. */
    void fill(Lot lot) {
        paint(lot, null, false);
    }

    /** Takes a clearing away, and makes a lot of it water. */
    void flood(Clearing place, Lot water) {
        clearings.remove(place);
        basins.add(water);
        paint(place.lot(), null, true);
    }

    /** The water inside the bounds, without its twins. */
    public List<Lot> basins() {
        return List.copyOf(basins);
    }

    /** Gives solid ground to a building. */
    public void take(Lot lot) {
        paint(lot, null, true);
    }

    /** The clearing at a spot, or the one whose twin is there. */
    public Optional<Clearing> at(Spot spot) {
        return bounds.grown(-1).holds(spot) ? Optional.ofNullable(cells[cell(spot)]) : Optional.empty();
    }

    /** The clearing of each open cell of a lot. */
    public List<Clearing> under(Lot lot) {
        List<Clearing> found = new ArrayList<>();
        all(lot, cell -> {
            Optional.ofNullable(cells[cell]).ifPresent(found::add);
            return true;
        });
        return found;
    }

    public boolean isSolid(Lot lot) {
        return bounds.holds(lot) && all(lot, cell -> cells[cell] == null && !taken[cell]);
    }

    /** Whether none of it is open. It may reach past the bounds. */
    public boolean isClosed(Lot lot) {
        return all(lot, cell -> cells[cell] == null);
    }

    /** The level of a lot that is all open, flat and even. */
    public OptionalInt levelOf(Lot lot) {
        Clearing first = bounds.holds(lot) ? cells[cell(lot.middle())] : null;
        boolean even = first != null
                && all(lot, cell -> {
                    Clearing here = cells[cell];
                    return here != null && here.isFlat() && here.level() == first.level();
                });
        return first != null && even ? OptionalInt.of(first.level()) : OptionalInt.empty();
    }

    /** How far solid ground runs out from a stretch of a lot's side, up to a limit. */
    public int solidBeyond(Lot lot, Bearing side, int from, int to, int limit) {
        int depth = 0;
        while (depth < limit && isSolid(lot.strip(side, from, to, depth, depth + CELL))) {
            depth += CELL;
        }
        return depth;
    }

    /** The open side that a lot touches. */
    public Optional<Bearing> edgeOf(Lot lot) {
        return openSides.stream()
                .filter(side -> lot.edge(side) == bounds.edge(side))
                .findFirst();
    }

    /** The clearing that is nearest to a lot, or whose twin is. */
    public Clearing nearest(Lot lot) {
        return Collections.min(
                clearings,
                Comparator.comparingInt(other -> Math.min(lot.gap(other.lot()), lot.gap(twins.of(other.lot())))));
    }

    /** The level of the clearing that was carved at a spot, even if a building has since been given that corner. */
    public OptionalInt groundUnder(Spot spot) {
        return clearings.stream()
                .filter(place -> place.lot().holds(spot) || place.lot().holds(twins.of(spot)))
                .mapToInt(Clearing::level)
                .max();
    }

    /** Whether any of a lot was once open, and so has a clearing's ground under it. */
    public boolean wasCarved(Lot lot) {
        return clearings.stream()
                .anyMatch(place -> place.lot().overlaps(lot) || place.lot().overlaps(twins.of(lot)));
    }

    int openPercent() {
        return (int) (100 * Stream.of(cells).filter(Objects::nonNull).count() / cells.length);
    }

    /** The centimetres of a walk from cell to cell. It never passes an overlook, since that ends at a parapet. */
    public int walk(Spot from, Spot to) {
        int[] steps = new int[cells.length];
        int[] queue = new int[cells.length];
        Arrays.fill(steps, UNREACHED);
        queue[0] = cell(from);
        steps[queue[0]] = 0;
        int goal = cell(to);
        for (int next = 0, found = 1; next < found && steps[goal] == UNREACHED; next++) {
            int cell = queue[next];
            int west = cell % columns == 0 ? cell : cell - 1;
            int east = cell % columns == columns - 1 ? cell : cell + 1;
            for (int beside : new int[] {west, east, cell - columns, cell + columns}) {
                Clearing there = beside < 0 || beside >= cells.length ? null : cells[beside];
                if (there != null && there.kind() != PlaceKind.OVERLOOK && steps[beside] == UNREACHED) {
                    steps[beside] = steps[cell] + CELL;
                    queue[found++] = beside;
                }
            }
        }
        return steps[goal];
    }

    /** To the nearest whole number of cells. */
    public static int snap(int length) {
        return Math.floorDiv(length + CELL / 2, CELL) * CELL;
    }

    private void paint(Lot lot, @Nullable Clearing clearing, boolean building) {
        for (Lot each : twins.both(lot)) {
            all(each, cell -> {
                cells[cell] = clearing;
                taken[cell] = building;
                return true;
            });
        }
    }

    private boolean all(Lot lot, IntPredicate test) {
        Lot inside = lot.within(bounds);
        if (inside.isEmpty()) {
            return true;
        }
        int firstColumn = (inside.west() - bounds.west()) / CELL;
        int lastColumn = (inside.east() - 1 - bounds.west()) / CELL;
        int lastRow = (inside.south() - 1 - bounds.north()) / CELL;
        for (int row = (inside.north() - bounds.north()) / CELL; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                if (!test.test(row * columns + column)) {
                    return false;
                }
            }
        }
        return true;
    }

    private int cell(Spot spot) {
        return (spot.z() - bounds.north()) / CELL * columns + (spot.x() - bounds.west()) / CELL;
    }
}
