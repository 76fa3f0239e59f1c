package sirocco.world.generator.layout;

import static sirocco.world.generator.layout.LaneRouter.ALLEY_WIDTH;
import static sirocco.world.generator.layout.TownGrid.CELL;
import static sirocco.world.generator.layout.TownGrid.WALL;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PlaceKind;
import sirocco.world.generator.recipe.Recipe;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;

/** Opens the ground between a fight's lanes: courts, overlooks and short cuts. Then it breaks the outlines of all of them. */
final class Infill {
    private static final int TRIES = 150;
    private static final int SMALLEST_COURT = 800;
    private static final int LARGEST_COURT = 1400;
    private static final int LONGEST_ALLEY = 2000;

    /** A short cut must save this much more than its own length. */
    private static final int LEAST_SAVING = 2600;

    /** The least drop that is worth a parapet. */
    private static final int LEAST_DROP = 170;

    private static final int WIDEST_OVERLOOK = 1200;

    /** A building may stand in the corner of a place that is this wide and deep. */
    private static final int ROOM_FOR_A_CORNER = 1200;

    private static final int CORNER_PERCENT = 55;

    /** Centimetres of lane for each recess. */
    private static final int RECESS_SPACING = 1200;

    private final Recipe recipe;
    private final TownGrid grid;
    private final PlaceNames names;
    private final LaneRouter router;
    private final Dice dice;

    /** A straight way through solid ground, and the levels at its ends. */
    private record Crossing(LaneRouter.Leg leg, int from, int to) {}

    Infill(Recipe recipe, TownLayout layout, Dice dice) {
        this.recipe = recipe;
        this.grid = layout.grid();
        this.names = layout.names();
        this.dice = dice;
        router = new LaneRouter(grid, names, recipe.style(), dice);
    }

    void fill() {
        repeat(recipe.forEachHalf(recipe.style().land().overlooks()), this::addOverlook);
        for (int tries = 0;
                tries < TRIES && grid.openPercent() < recipe.measures().open();
                tries++) {
            addCourt();
        }
        repeat(recipe.forEachHalf(recipe.measures().shortCuts()), this::addShortCut);
        grid.flatClearings().forEach(this::fillCorners);
        grid.flatClearings().forEach(this::addRecesses);
    }

    private void repeat(int most, BooleanSupplier attempt) {
        int made = 0;
        for (int tries = 0; tries < TRIES && made < most; tries++) {
            made += attempt.getAsBoolean() ? 1 : 0;
        }
    }

    /** A court stays only if it finds two ways out, since nobody goes up a dead end. */
    private void addCourt() {
        int width = dice.stepped(SMALLEST_COURT, LARGEST_COURT, CELL);
        int depth = dice.stepped(SMALLEST_COURT, LARGEST_COURT, CELL);
        int west = dice.stepped(grid.inner.west(), grid.inner.east() - width, CELL);
        int north = dice.stepped(grid.inner.north(), grid.inner.south() - depth, CELL);
        Lot lot = new Lot(west, west + width, north, north + depth);
        if (!grid.isSolid(lot)
                || !grid.isClosed(lot.grown(WALL))
                || !grid.twins.areApart(lot, WALL)
                || grid.edgeOf(lot).isPresent()) {
            return;
        }
        List<Clearing> neighbours = grid.flatClearings().stream()
                .filter(other -> other.kind() != PlaceKind.OVERLOOK)
                .flatMap(other -> grid.twins.both(other.lot()).stream()
                        .map(each -> Clearing.flat(other.locality(), each, other.level())))
                .filter(other -> other.lot().gap(lot) <= LONGEST_ALLEY)
                .sorted(Comparator.comparingInt(other -> other.lot().gap(lot)))
                .toList();
        if (neighbours.isEmpty()) {
            return;
        }
        int before = grid.clearings().size();
        Clearing court = Clearing.flat(
                names.locality(PlaceKind.YARD, grid.twins.exist()),
                lot,
                neighbours.get(0).level());
        grid.carve(court);
        NavigableSet<String> joined = new TreeSet<>();
        for (Clearing other : neighbours) {
            if (joined.size() < 2 && !joined.contains(other.name()) && router.join(court, other, ALLEY_WIDTH)) {
                joined.add(other.name());
            }
        }
        if (joined.size() < 2) {
            grid.keepFirst(before);
        }
    }

    private boolean addOverlook() {
        return cross(dice.stepped(ALLEY_WIDTH, WIDEST_OVERLOOK, CELL))
                .filter(way -> way.from() - way.to() >= LEAST_DROP && way.leg().length() <= LONGEST_ALLEY / 2)
                .filter(way -> router.carve(way.leg(), PlaceKind.OVERLOOK, way.from(), way.from()))
                .isPresent();
    }

    private boolean addShortCut() {
        return cross(ALLEY_WIDTH)
                .filter(way -> {
                    LaneRouter.Leg leg = way.leg();
                    int round = grid.walk(
                            leg.lot().beside(leg.heading().turned(2), CELL / 2),
                            leg.lot().beside(leg.heading(), CELL / 2));
                    return round != TownGrid.UNREACHED && round >= 2 * leg.length() + LEAST_SAVING;
                })
                .filter(way -> router.carve(way.leg(), PlaceKind.ALLEY, way.from(), way.to()))
                .isPresent();
    }

    private Optional<Crossing> cross(int width) {
        Clearing start = dice.pick(grid.flatClearings());
        Lot lot = start.lot();
        Bearing side = dice.bearing();
        int from = dice.stepped(lot.start(side), lot.start(side) + lot.length(side) - width, CELL);
        int length = grid.solidBeyond(lot, side, from, from + width, LONGEST_ALLEY);
        OptionalInt end = grid.levelOf(lot.strip(side, from, from + width, length, length + CELL));
        if (lot.length(side) < width || length == 0 || end.isEmpty() || start.kind() == PlaceKind.OVERLOOK) {
            return Optional.empty();
        }
        LaneRouter.Leg leg = new LaneRouter.Leg(lot.strip(side, from, from + width, 0, length), side);
        return Optional.of(new Crossing(leg, start.level(), end.getAsInt()));
    }

    /** Gives corners back to the buildings, so that a place is no plain rectangle. */
    private void fillCorners(Clearing place) {
        Lot lot = place.lot();
        if (Math.min(lot.width(), lot.depth()) < ROOM_FOR_A_CORNER) {
            return;
        }
        for (Bearing side : Bearing.values()) {
            Bearing next = side.turned(1);
            Lot corner = lot.strip(side, -dice.stepped(CELL, lot.length(next) / 3, CELL), 0)
                    .within(lot.strip(next, -dice.stepped(2 * CELL, lot.length(side) / 3, CELL), 0));
            if (dice.chance(CORNER_PERCENT)
                    && grid.isSolid(corner.strip(side, 0, CELL))
                    && grid.isSolid(corner.strip(next, 0, CELL))) {
                grid.fill(corner);
            }
        }
    }

    /** Sets a house or two back from a place, which leaves a corner to get behind. */
    private void addRecesses(Clearing place) {
        Lot lot = place.lot();
        for (Bearing side : Bearing.values()) {
            for (int count = dice.share(lot.length(side), RECESS_SPACING); count > 0; count--) {
                int width = dice.stepped(2 * CELL, 4 * CELL, CELL);
                int from = dice.stepped(lot.start(side), lot.start(side) + lot.length(side) - width, CELL);
                Lot recess = lot.strip(side, from, from + width, 0, CELL);
                if (width < lot.length(side)
                        && place.kind() != PlaceKind.OVERLOOK
                        && grid.inner.holds(recess)
                        && grid.isSolid(recess)
                        && grid.twins.areApart(recess, WALL)
                        && grid.levelOf(lot.strip(side, from, from + width, -CELL, 0))
                                .isPresent()
                        && grid.isClosed(lot.strip(side, from - WALL, from + width + WALL, 0, CELL + WALL))) {
                    grid.carve(Clearing.flat(place.locality(), recess, place.level()));
                }
            }
        }
    }
}
