package sirocco.world.generator.building;

import static sirocco.world.generator.layout.TownGrid.CELL;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sirocco.core.level.Piece;
import sirocco.core.level.Surface;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PropGroup;
import sirocco.world.generator.recipe.TownStyle;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.PlanPart;
import sirocco.world.plan.RoofShape;
import sirocco.world.plan.Spot;
import sirocco.world.plan.WallOpening;

/** The stairs, doors and windows that a house or a shed would have on one lot, given the places round it. */
final class HouseDesign {
    private static final int STOREY = Piece.STOREY_CENTIMETRES;
    private static final int WALL = Piece.WALL_CENTIMETRES;
    private static final int KERB = Piece.KERB_CENTIMETRES;
    private static final int UPSTAIRS_PERCENT = 55;
    private static final int WINDOW_PERCENT = 75;

    /** Centimetres of wall that a flight needs, and that it takes up from the wall, with its balustrade. */
    private static final int INNER_FLIGHT_WALL = 1000;

    private static final int INNER_FLIGHT_WIDTH = 160;
    private static final int OUTER_FLIGHT_LENGTH = 710;
    private static final int OUTER_FLIGHT_WIDTH = 140;

    /** Centimetres that stay clear before a door or a flight, and before a window. */
    private static final int THRESHOLD = 150;

    private static final int WINDOW_ROOM = 90;
    private static final int DOOR_REACH = 90;
    private static final int ARCH_REACH = 125;

    private static final int SHED_BAY = 440;
    private static final int SHED_DOOR = 360;
    private static final int LOWEST_SHED = 600;
    private static final int HIGHEST_SHED = 800;
    private static final int DECK_HEIGHT = 280;
    private static final int DECK_DEPTH = 240;
    private static final int DECK_FLIGHT = 420;

    final Lot lot;

    private final TownDraft town;
    private final Dice dice;
    private final Lot inside;
    private final int level;
    private final boolean shed;
    private final boolean arcaded;

    /** The wall that has the flight to the upper room, or in a shed the deck. */
    private final Optional<Bearing> innerStairs;

    private final Optional<Bearing> outerStairs;
    private final List<Hole> holes = new ArrayList<>();

    /** @param reach centimetres to each side of it that must be clear */
    private record Hole(WallOpening.Form form, Bearing side, int storey, int at, int reach) {
        boolean isWayIn() {
            return form != WallOpening.Form.WINDOWS;
        }

        Lot strip(Lot lot, int inner, int outer) {
            return lot.strip(side, at - reach, at + reach, inner, outer);
        }
    }

    HouseDesign(TownDraft town, Lot lot, int level, boolean shed) {
        this.town = town;
        this.dice = town.dice;
        this.lot = lot;
        this.level = level;
        this.shed = shed;
        inside = lot.grown(-WALL);
        List<Bearing> sides = dice.shuffled(List.of(Bearing.values()));
        innerStairs = sides.stream()
                .filter(side -> lot.length(side) >= INNER_FLIGHT_WALL && lot.length(side.turned(1)) > 3 * CELL)
                .min(Comparator.comparingInt(
                        side -> town.grid.under(lot.strip(side, 0, CELL)).size()))
                .filter(side -> dice.chance(UPSTAIRS_PERCENT));
        outerStairs = sides.stream()
                .filter(side -> !shed && innerStairs.isEmpty() && hasRoomForOuterStairs(side))
                .findFirst();
        arcaded =
                !shed && !hasHighGround() && dice.chance(town.style.buildings().arches());
        sides.forEach(this::pierce);
    }

    /** What its stairs lead to. */
    enum HighGround {
        NONE,
        UPSTAIRS,
        ROOF
    }

    HighGround highGround() {
        return innerStairs.isPresent()
                ? HighGround.UPSTAIRS
                : outerStairs.isPresent() ? HighGround.ROOF : HighGround.NONE;
    }

    boolean hasHighGround() {
        return innerStairs.isPresent() || outerStairs.isPresent();
    }

    /** One door is too few, unless it leads to high ground. */
    boolean isWorthEntering() {
        return holes.stream().anyMatch(hole -> hole.isWayIn() && hole.storey() == 0)
                && doorsteps().size() >= (hasHighGround() ? 1 : 2);
    }

    List<Spot> doorsteps() {
        return holes.stream()
                .filter(Hole::isWayIn)
                .map(hole -> hole.strip(lot, 0, CELL).middle())
                .toList();
    }

    private boolean hasRoomForOuterStairs(Bearing side) {
        Lot flight = outerFlight(side, THRESHOLD);
        return lot.length(side) >= OUTER_FLIGHT_LENGTH
                && town.grid.levelOf(flight).equals(OptionalInt.of(level))
                && town.streets.hasRoom(flight)
                && town.grid.twins.areApart(flight, 2 * CELL)
                && town.streets.isWalkable(flight.strip(side, 0, 2 * CELL));
    }

    /** With its landing, and some floor before its foot. */
    private Lot outerFlight(Bearing side, int approach) {
        return lot.strip(
                side, lot.along(side, 0), lot.along(side, OUTER_FLIGHT_LENGTH + approach), 0, OUTER_FLIGHT_WIDTH);
    }

    private Lot innerFlight(Bearing side) {
        return inside.strip(side, shed ? -DECK_DEPTH : -INNER_FLIGHT_WIDTH, 0);
    }

    /** Each place along a wall gets a door, and most other bays a window. */
    private void pierce(Bearing side) {
        int bays = Math.max(1, (inside.length(side) + CELL / 2) / (shed ? SHED_BAY : Piece.BAY_CENTIMETRES));
        int pitch = inside.length(side) / bays;
        NavigableSet<String> served = new TreeSet<>();
        for (int bay : dice.shuffled(IntStream.range(0, bays).boxed().toList())) {
            int at = (inside.start(side) + pitch * bay + pitch / 2) / 10 * 10;
            boolean arch = arcaded && pitch >= 2 * ARCH_REACH + WALL;
            int reach = shed ? SHED_DOOR / 2 : arch ? ARCH_REACH : DOOR_REACH;
            Hole door = new Hole(arch ? WallOpening.Form.ARCHES : WallOpening.Form.DOORS, side, 0, at, reach);
            Lot step = door.strip(lot, 0, THRESHOLD);
            OptionalInt ground = town.grid.levelOf(step);
            if (ground.isEmpty()
                    || (shed && pitch < SHED_DOOR + WALL)
                    || !town.streets.isWalkable(step)
                    || innerStairs
                            .filter(wall -> innerFlight(wall).overlaps(door.strip(inside, -WINDOW_ROOM, 0)))
                            .isPresent()
                    || outerStairs
                            .filter(wall -> outerFlight(wall, 0).overlaps(step))
                            .isPresent()) {
                continue;
            }
            int rise = ground.getAsInt() - level;
            String place = town.grid.at(step.middle()).orElseThrow().name();
            boolean upstairs = innerStairs.isPresent() && !shed;
            if (rise == 0 && (served.add(place) || arch)) {
                holes.add(door);
            } else if (rise <= 0 && dice.chance(WINDOW_PERCENT)) {
                holes.add(new Hole(WallOpening.Form.WINDOWS, side, 0, at, DOOR_REACH));
            }
            if (upstairs && rise == STOREY && served.add(place)) {
                holes.add(new Hole(WallOpening.Form.DOORS, side, 1, at, DOOR_REACH));
            } else if (upstairs && rise <= STOREY) {
                holes.add(new Hole(WallOpening.Form.WINDOWS, side, 1, at, DOOR_REACH));
            }
        }
    }

    void build() {
        Supplier<String> names = shed ? town.names::shed : town.names::house;
        String name = names.get();
        Optional<String> twinName = town.grid.twins.exist() ? Optional.of(names.get()) : Optional.empty();
        town.grid.take(lot);
        List<FloorSpace> floors = shed ? buildShed(name, twinName) : buildHouse(name, twinName);
        for (Hole hole : holes) {
            int room = hole.isWayIn() ? THRESHOLD : WINDOW_ROOM;
            floors.get(hole.storey()).keepClear(hole.strip(inside, -room, 0));
            town.streets.keepClear(hole.strip(lot, 0, room));
        }
    }

    private List<FloorSpace> buildHouse(String name, Optional<String> twinName) {
        TownStyle.Buildings kit = town.style.buildings();
        int rooms = innerStairs.isPresent() ? 2 : 1;
        int least = Math.max(rooms, BlockPlanner.storeysToWall(town.grid, lot, level));
        int storeys = outerStairs.isPresent() ? 1 : Math.max(least, dice.pick(kit.storeys()));
        int twinStoreys = outerStairs.isPresent() ? 1 : Math.max(least, dice.pick(kit.storeys()));
        town.plan.add(
                name,
                new PlanPart.House(
                        name,
                        twinName,
                        lot,
                        storeys,
                        town.plan.forTwin(storeys, twinStoreys),
                        rooms,
                        dice.pick(kit.floors()),
                        outerStairs.isPresent() ? RoofShape.FLAT : town.drawRoof(lot),
                        dice.pick(kit.walls()),
                        Optional.of(level),
                        openings(),
                        innerStairs,
                        outerStairs));
        town.addMass(TownDraft.Mass.Form.HOUSE, lot, level + Math.min(storeys, twinStoreys) * STOREY);
        List<FloorSpace> floors = new ArrayList<>();
        for (int storey = 0; storey < rooms; storey++) {
            FloorSpace floor =
                    town.addInterior(name, inside, level, Math.max(KERB, storey * STOREY), PropGroup.Use.FURNITURE);
            innerStairs.ifPresent(side -> keepFlightClear(floor, side));
            floors.add(floor);
        }
        outerStairs.ifPresent(side -> {
            town.streets.keepClear(outerFlight(side, THRESHOLD));
            town.streets.occupy(outerFlight(side, 0));
            town.addInterior(name, inside, level, STOREY, PropGroup.Use.ROOF)
                    .keepClear(outerFlight(side, 0)
                            .grown(THRESHOLD)
                            .within(lot.strip(side.turned(-1), -2 * THRESHOLD, 0)));
        });
        return floors;
    }

    private List<FloorSpace> buildShed(String name, Optional<String> twinName) {
        int height = Math.max(
                dice.stepped(LOWEST_SHED, HIGHEST_SHED, CELL / 2),
                BlockPlanner.storeysToWall(town.grid, lot, level) * STOREY);
        Surface walls = town.style.land().edge() == TownStyle.Edge.SEA
                ? Surface.METAL
                : dice.pick(town.style.buildings().walls());
        town.plan.add(
                name,
                new PlanPart.Shed(
                        name,
                        twinName,
                        lot,
                        height,
                        Surface.CONCRETE,
                        town.drawRoof(lot),
                        walls,
                        Optional.of(level),
                        openings()));
        town.addMass(TownDraft.Mass.Form.HOUSE, lot, level + height);
        FloorSpace floor = town.addInterior(name, inside, level, KERB, PropGroup.Use.STORES);
        innerStairs.ifPresent(side -> {
            Bearing foot = side.turned(dice.sign());
            Lot all = innerFlight(side);
            Lot deck = all.strip(foot.turned(2), DECK_FLIGHT + THRESHOLD - all.length(side), 0);
            Lot flight = deck.strip(foot, 0, DECK_FLIGHT).within(inside.strip(side, -INNER_FLIGHT_WIDTH, 0));
            town.plan.add(name, new PlanPart.Deck(deck, DECK_HEIGHT, walls == Surface.METAL ? walls : Surface.WOOD));
            town.plan.add(name, new PlanPart.Stairs(flight, foot, Optional.of(DECK_HEIGHT), 0));
            keepFlightClear(floor, side);
        });
        return List.of(floor);
    }

    private void keepFlightClear(FloorSpace floor, Bearing side) {
        Lot flight = innerFlight(side);
        floor.occupy(flight);
        for (Bearing end : List.of(side.turned(1), side.turned(-1))) {
            floor.keepClear(flight.strip(end, -2 * THRESHOLD, 0).grown(WINDOW_ROOM));
        }
    }

    /** Like holes in one wall and storey are one row. */
    private List<WallOpening> openings() {
        List<WallOpening> rows = new ArrayList<>();
        for (int storey = 0; storey < 2; storey++) {
            for (WallOpening.Form form : WallOpening.Form.values()) {
                for (Bearing side : Bearing.values()) {
                    List<Integer> places = placesOf(form, side, storey);
                    Optional<Integer> size =
                            shed && form == WallOpening.Form.DOORS ? Optional.of(SHED_DOOR) : Optional.empty();
                    if (!places.isEmpty()) {
                        rows.add(new WallOpening(form, side, storey, places, size, size));
                    }
                }
            }
        }
        return rows;
    }

    private List<Integer> placesOf(WallOpening.Form form, Bearing side, int storey) {
        return holes.stream()
                .filter(hole -> hole.form() == form && hole.side() == side && hole.storey() == storey)
                .map(Hole::at)
                .sorted()
                .toList();
    }
}
