package sirocco.world.generator.layout;

import static sirocco.world.generator.layout.TownGrid.CELL;
import static sirocco.world.generator.layout.TownGrid.WALL;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import sirocco.core.level.Piece;
import sirocco.core.math.Fixed;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PlaceKind;
import sirocco.world.generator.recipe.Recipe;
import sirocco.world.generator.recipe.Sketch;
import sirocco.world.generator.recipe.Spread;
import sirocco.world.generator.recipe.TownStyle;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Plan;

/** Sets a sketch down on the grid: its places, at their heights, and the lanes between them. */
final class FightPlanner {
    private static final int TRIES = 30;

    /** How far a place may stray from where the sketch has it, in per cent of the way to the rim. */
    private static final int STRAY = 14;

    /** A place at least so far out, in per cent, reaches the open side. */
    private static final int ON_THE_EDGE = 80;

    /** Half a storey, so that an upper floor can open on the second terrace above its house. */
    private static final int TERRACE = Piece.STOREY_CENTIMETRES / 2;

    private static final int NARROWEST_PLACE = 600;
    private static final int SMALLEST_SQUARE = 1600;
    private static final int QUAY_WIDTH = 800;
    private static final int BELVEDERE_WIDTH = 600;
    private static final int BASIN_QUAY = 600;

    private final Recipe recipe;
    private final Dice dice;
    private final TownGrid grid;
    private final PlaceNames names;
    private final LaneRouter router;

    /** The sign of X on the low side. */
    private final int low;

    /** For the south half and then the north, each place by its id. */
    private final List<NavigableMap<String, Clearing>> halves = List.of(new TreeMap<>(), new TreeMap<>());

    FightPlanner(Recipe recipe, Dice dice) {
        this.recipe = recipe;
        this.dice = dice;
        low = dice.sign();
        int east = TownGrid.snap(recipe.measures().width().draw(dice) / 2);
        int south = TownGrid.snap(recipe.measures().depth().draw(dice) / 2);
        grid = new TownGrid(new Lot(-east, east, -south, south), new Twins(recipe.symmetry()), openSides());
        names = new PlaceNames(recipe.style(), dice);
        router = new LaneRouter(grid, names, recipe.style(), dice);
    }

    Optional<TownLayout> plan() {
        for (Sketch.Node node : recipe.sketch().places()) {
            if (node.from().compareTo(recipe.size()) <= 0 && !place(node)) {
                return Optional.empty();
            }
        }
        for (Sketch.Lane lane : recipe.sketch().lanes()) {
            List<String> stops =
                    lane.through().stream().filter(halves.get(0)::containsKey).toList();
            for (int stop = 1; stop < stops.size(); stop++) {
                if (dice.chance(lane.chance())
                        && !join(stops.get(stop - 1), stops.get(stop), lane)
                        && lane.chance() == 100) {
                    return Optional.empty();
                }
            }
        }
        for (Sketch.Node node : recipe.sketch().places()) {
            if (node.role() == Sketch.Role.BASIN) {
                halves.forEach(half -> Optional.ofNullable(half.get(node.id())).ifPresent(this::flood));
            }
        }
        return Optional.of(new TownLayout(grid, names, withRole(0, Sketch.Role.MIDDLE), List.of(home(0), home(1))));
    }

    /** Turns a place on the sea into a basin, with a quay along its other sides. A second call for it does nothing. */
    private void flood(Clearing place) {
        if (!grid.clearings().contains(place)) {
            return;
        }
        Lot lot = place.lot();
        Bearing landward = grid.edgeOf(lot).orElseThrow().turned(2);
        Lot seaward = lot.strip(landward, -lot.width(), -BASIN_QUAY);
        List<Lot> quays = new ArrayList<>(
                List.of(lot.strip(landward, -BASIN_QUAY, 0), seaward.strip(Bearing.SOUTH, -BASIN_QUAY, 0)));
        if (!grid.twins.isOnAxis(lot)) {
            quays.add(seaward.strip(Bearing.NORTH, -BASIN_QUAY, 0));
        }
        grid.flood(place, new Lot(seaward.west(), seaward.east(), lot.north() + BASIN_QUAY, lot.south() - BASIN_QUAY));
        quays.forEach(quay -> grid.carve(Clearing.flat(place.locality(), quay, place.level())));
    }

    private List<Bearing> openSides() {
        if (recipe.style().land().edge() == TownStyle.Edge.HOUSES) {
            return List.of();
        }
        return isHalfTurned() ? List.of(Bearing.EAST, Bearing.WEST) : List.of(low > 0 ? Bearing.EAST : Bearing.WEST);
    }

    private boolean place(Sketch.Node node) {
        Optional<Clearing> south = isHalfTurned() && node.z() == 0 && node.x() > 0
                ? recipe.sketch().places().stream()
                        .filter(other ->
                                other.z() == 0 && other.x() < 0 && halves.get(0).containsKey(other.id()))
                        .map(other -> twinOf(named(0, other.id())))
                        .findFirst()
                : carve(node, 1);
        Optional<Clearing> north = grid.twins.exist() || node.z() == 0 ? south.map(this::twinOf) : carve(node, -1);
        south.ifPresent(found -> halves.get(0).put(node.id(), found));
        north.ifPresent(found -> halves.get(1).put(node.id(), found));
        return south.isPresent() && north.isPresent();
    }

    /** @param southward the sign of Z in its half */
    private Optional<Clearing> carve(Sketch.Node node, int southward) {
        for (int tries = 0; tries < TRIES; tries++) {
            Lot lot = drawLot(node, southward);
            boolean once = !grid.twins.exist() || grid.twins.isOnAxis(lot);
            if (grid.inner.holds(lot) && grid.isClosed(lot.grown(WALL)) && (once || grid.twins.areApart(lot, WALL))) {
                Clearing place = Clearing.flat(names.locality(kindOf(lot), !once), lot, level(node, lot));
                grid.carve(place);
                return Optional.of(place);
            }
        }
        return Optional.empty();
    }

    private Lot drawLot(Sketch.Node node, int southward) {
        boolean centred = node.role() == Sketch.Role.MIDDLE && isHalfTurned();
        boolean astride = centred || (node.z() == 0 && !isHalfTurned());
        int width = length(node.width(), centred);
        int depth = length(node.depth(), astride);
        int eastward = node.x() * low;
        int x = centred ? 0 : (grid.bounds.east() - WALL - width / 2) * strayed(eastward) / 100;
        int z = astride ? 0 : southward * (grid.inner.south() - depth / 2) * strayed(node.z()) / 100;
        int west = TownGrid.snap(x - width / 2);
        if (Math.abs(eastward) >= ON_THE_EDGE && grid.openSides.contains(eastward > 0 ? Bearing.EAST : Bearing.WEST)) {
            width += WALL;
            west = eastward > 0 ? grid.bounds.east() - width : grid.bounds.west();
        }
        int north = TownGrid.snap(z - depth / 2);
        return new Lot(west, west + width, north, north + depth);
    }

    private int strayed(int percent) {
        return Fixed.clamp(percent + dice.between(-STRAY, STRAY), -100, 100);
    }

    /** @param even whether it must be an even number of cells, to lie astride an axis */
    private int length(Spread spread, boolean even) {
        int length = Math.max(NARROWEST_PLACE, scaled(spread));
        return even ? 2 * TownGrid.snap(length / 2) : TownGrid.snap(length);
    }

    private int scaled(Spread spread) {
        return spread.draw(dice) * recipe.measures().scale() / 100;
    }

    private PlaceKind kindOf(Lot lot) {
        int shorter = Math.min(lot.width(), lot.depth());
        if (grid.edgeOf(lot).isPresent()) {
            return PlaceKind.PROMENADE;
        }
        if (Math.max(lot.width(), lot.depth()) >= 3 * shorter) {
            return PlaceKind.STREET;
        }
        return shorter >= SMALLEST_SQUARE ? PlaceKind.SQUARE : PlaceKind.YARD;
    }

    /** The land rises across the map, so that neither side has the hill. */
    private int level(Sketch.Node node, Lot lot) {
        TownStyle.Land land = recipe.style().land();
        if (grid.edgeOf(lot).isPresent()) {
            return land.level();
        }
        int x = lot.middle().x();
        int inland = grid.bounds.east() - (isHalfTurned() ? Math.abs(x) : x * low);
        int hill = inland * land.gradient() / 100 / TERRACE * TERRACE;
        boolean uneven = node.role() != Sketch.Role.MIDDLE && node.rise() == 0 && dice.chance(land.uneven());
        return land.level() + Math.max(hill, node.rise()) + (uneven ? dice.between(1, 2) * TERRACE / 2 : 0);
    }

    private boolean join(String from, String to, Sketch.Lane lane) {
        boolean onAxis = node(from).z() == 0 && node(to).z() == 0;
        if (onAxis && isHalfTurned() && Math.max(node(from).x(), node(to).x()) > 0) {
            // It is the twin of the lane on the other side of the middle.
            return true;
        }
        int width = Math.max(LaneRouter.ALLEY_WIDTH, TownGrid.snap(scaled(lane.width())));
        return join(named(0, from), named(0, to), width)
                && (grid.twins.exist() || onAxis || join(named(1, from), named(1, to), width));
    }

    private boolean join(Clearing from, Clearing to, int width) {
        Optional<Bearing> edge = grid.edgeOf(from.lot());
        int promenade = recipe.style().land().edge() == TownStyle.Edge.SEA ? QUAY_WIDTH : BELVEDERE_WIDTH;
        if (edge.isPresent() && edge.equals(grid.edgeOf(to.lot()))) {
            return router.joinAlongEdge(from, to, edge.get(), Math.min(promenade, width + 2 * CELL));
        }
        return router.join(from, to, width);
    }

    private TownLayout.Home home(int half) {
        return new TownLayout.Home(
                withRole(half, Sketch.Role.BASE),
                withRole(half, Sketch.Role.SITE),
                withRole(half, Sketch.Role.SECOND_SITE));
    }

    private Clearing withRole(int half, Sketch.Role role) {
        return named(half, node(node -> node.role() == role).id());
    }

    private Sketch.Node node(String id) {
        return node(node -> node.id().equals(id));
    }

    private Sketch.Node node(Predicate<Sketch.Node> test) {
        return recipe.sketch().places().stream().filter(test).findFirst().orElseThrow();
    }

    private Clearing named(int half, String id) {
        return Objects.requireNonNull(halves.get(half).get(id));
    }

    private Clearing twinOf(Clearing place) {
        return Clearing.flat(place.locality(), grid.twins.of(place.lot()), place.level());
    }

    private boolean isHalfTurned() {
        return recipe.symmetry() == Plan.Symmetry.HALF_TURN;
    }
}
