package sirocco.world.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sirocco.core.level.Piece;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Pavement;
import sirocco.world.plan.PlanPart;
import sirocco.world.plan.RoofShape;
import sirocco.world.plan.Spot;
import sirocco.world.plan.WallOpening;

/** Builds a house or a shed: a solid mass from which the rooms, doors and windows are carved. */
final class HouseBuilder {
    /** Centimetres from a ceiling to the floor above. */
    static final int SLAB = 30;

    private static final int STOREY = Piece.STOREY_CENTIMETRES;
    private static final int KERB = Piece.KERB_CENTIMETRES;
    private static final int WALL = Piece.WALL_CENTIMETRES;
    private static final int NARROWEST = 300;

    private static final int DOOR_WIDTH = 150;
    private static final int DOOR_HEIGHT = 240;
    private static final int SILL = 90;
    private static final int WINDOW_WIDTH = 120;

    /** Tall enough to mantle through without crouching. */
    private static final int WINDOW_HEIGHT = 186;

    private static final int ARCH_WIDTH = 230;
    private static final int ARCH_HEIGHT = 280;
    private static final int FLIGHT_WIDTH = 140;
    private static final int FLIGHT_RUN = Masonry.run(STOREY);
    private static final int LANDING = 160;
    private static final int BALUSTRADE = 16;

    /** Centimetres of floor before the lowest step. */
    private static final int APPROACH = 100;

    private final Half half;
    private final Masonry masonry;
    private final Lot lot;
    private final Lot inside;
    private final int level;
    private final int storeyHeight;
    private final Surface walls;

    private final List<Cuboid> holes = new ArrayList<>();
    private final List<Cuboid> stairwells = new ArrayList<>();

    private HouseBuilder(Half half, Lot lot, int storeyHeight, Surface walls) {
        Masonry.refuseNarrowerThan(NARROWEST, lot);
        this.half = half;
        this.masonry = new Masonry(half);
        this.lot = lot;
        this.inside = lot.grown(-WALL);
        this.level = half.groundAt(lot.middle());
        this.storeyHeight = storeyHeight;
        this.walls = walls;
    }

    /** Levels the ground under a building, by default to that before its first door. Call it before paving. */
    static void levelGround(Half half, Lot lot, Optional<Integer> given, List<WallOpening> openings) {
        Spot doorstep = openings.stream()
                .filter(row -> row.storey() == 0 && row.type() != WallOpening.Form.WINDOWS)
                .map(row -> lot.strip(row.side(), row.at().get(0), row.at().get(0), 1, 1)
                        .middle())
                .findFirst()
                .orElse(lot.middle());
        int level = given.orElse(half.groundAt(doorstep));
        GroundShape terrain = half.draft().terrain;
        if (half.lowestGround(lot) != level || half.highestGround(lot) != level || half.isWet(lot)) {
            terrain.shape(GroundPatch.Relief.flat(half.onMap(lot), level, GroundPatch.Finish.SMOOTH), Pavement.EARTH);
        }
        terrain.addFloor(half.onMap(lot), level + KERB);
    }

    static void build(Half half, PlanPart.House house) {
        new HouseBuilder(half, house.lot(), STOREY, house.walls()).house(house);
    }

    static void build(Half half, PlanPart.Shed shed) {
        new HouseBuilder(half, shed.lot(), shed.height(), shed.walls()).shed(shed);
    }

    private void house(PlanPart.House house) {
        int storeys = half.twinned(house.storeys(), house.twinStoreys());
        int rooms = house.rooms();
        boolean roofIsReached = house.outerStairs().isPresent() && rooms == 1;
        checkStairs(house, storeys, roofIsReached);
        Cuboid mass = Cuboid.over(
                lot, level, level + storeys * STOREY + (house.roof() == RoofShape.FLAT ? Masonry.PARAPET : 0));
        holes.add(Cuboid.over(inside, level, rooms == storeys ? mass.maxY() : floor(rooms)));
        house.openings().forEach(row -> pierce(row, rooms));
        house.innerStairs().ifPresent(this::innerStairs);
        house.outerStairs().ifPresent(side -> outerStairs(side, roofIsReached));
        String name = half.twinned(house.name(), house.twinName());
        int variant = raise(Piece.BUILDING, mass, rooms, name, house.floor());
        if (roofIsReached) {
            half.name(
                    name + " Roof",
                    Space.OPEN,
                    mass.between(floor(rooms), half.draft().terrain.sky()));
        } else {
            new Roofing(half).cover(mass, house.roof(), Surface.TILE, variant);
        }
    }

    private void shed(PlanPart.Shed shed) {
        Cuboid mass = Cuboid.over(lot, level, floor(1));
        holes.add(mass.inset(WALL));
        shed.openings().forEach(row -> pierce(row, 1));
        int variant = raise(Piece.SHED, mass, 1, half.twinned(shed.name(), shed.twinName()), shed.floor());
        new Roofing(half).cover(mass, shed.roof(), walls, variant);
    }

    private static void checkStairs(PlanPart.House house, int storeys, boolean roofIsReached) {
        if (house.rooms() > storeys) {
            throw new PlanFault("rooms", "is more than the house's " + storeys + " storey; raise \"storeys\"");
        }
        if (house.rooms() == 2
                && house.innerStairs().isEmpty()
                && house.outerStairs().isEmpty()) {
            throw new PlanFault("rooms", "nothing leads upstairs; give \"inner_stairs\" or \"outer_stairs\" a wall");
        }
        if (house.rooms() == 1 && house.innerStairs().isPresent()) {
            throw new PlanFault("inner_stairs", "lead to an upper room, and there is none; set \"rooms\" to 2");
        }
        if (roofIsReached && (storeys > 1 || house.roof() != RoofShape.FLAT)) {
            throw new PlanFault(
                    "outer_stairs", "climb one storey, so the house needs 2 rooms, or 1 storey and a flat roof");
        }
    }

    /** Builds the walls, floors and rooms, and gives the building's variant. */
    private int raise(Piece piece, Cuboid mass, int rooms, String name, Surface groundFloor) {
        int variant = half.draft().nextBuilding();
        half.place(piece, mass, variant);
        mass.without(holes).forEach(part -> half.solid(part, walls));
        masonry.slab(Cuboid.over(inside, level, floor(0)), groundFloor);
        for (int storey = 0; storey < rooms; storey++) {
            int above = floor(storey + 1);
            half.place(Piece.ROOM, Cuboid.over(inside, floor(storey), above - SLAB), variant);
            half.name(
                    storey == 0 ? name : name + " Upstairs",
                    Space.ROOM,
                    mass.between(level + storey * storeyHeight, above - 1));
            Surface surface = storey + 1 == rooms ? Surface.CONCRETE : Surface.WOOD;
            Cuboid.over(inside, above - SLAB, above).without(stairwells).forEach(part -> masonry.slab(part, surface));
        }
        return variant;
    }

    /** The level of a storey's floor. */
    private int floor(int storey) {
        return level + (storey == 0 ? KERB : storey * storeyHeight);
    }

    /** A flight along the inside of a wall, which climbs to the right of someone who faces it. */
    private void innerStairs(Bearing side) {
        int length = inside.length(side);
        refuseShortWall("inner_stairs", length + 2 * WALL, LANDING + FLIGHT_RUN + APPROACH + 2 * WALL);
        int end = inside.along(side, length);
        int head = inside.along(side, length - LANDING);
        int foot = inside.along(side, length - LANDING - FLIGHT_RUN);
        refuseDoorsInto("inner_stairs", inside.strip(side, end, foot, -FLIGHT_WIDTH, 0));
        Lot flight = inside.strip(side, head, foot, -FLIGHT_WIDTH, 0);
        masonry.flight(Cuboid.over(flight, floor(0), floor(1)), side.turned(-1));
        stairwells.add(Cuboid.over(flight, floor(1) - SLAB, floor(1)));
        Lot balustrade = inside.strip(side, head, foot, -FLIGHT_WIDTH - BALUSTRADE, -FLIGHT_WIDTH);
        half.build(Piece.WALL, Cuboid.over(balustrade, floor(1), floor(1) + SILL), walls);
        Lot underLanding = inside.strip(side, end, head, -FLIGHT_WIDTH, 0);
        half.build(Piece.WALL, Cuboid.over(underLanding, floor(0), floor(1) - SLAB), walls);
    }

    /** A flight along the outside of a wall, which climbs to the right of someone who faces it. */
    private void outerStairs(Bearing side, boolean toRoof) {
        refuseShortWall("outer_stairs", lot.length(side), WALL + LANDING + FLIGHT_RUN);
        int end = lot.along(side, 0);
        int head = lot.along(side, WALL + LANDING);
        int foot = lot.along(side, WALL + LANDING + FLIGHT_RUN);
        Lot whole = lot.strip(side, end, foot, 0, FLIGHT_WIDTH);
        refuseDoorsInto("outer_stairs", whole);
        if (half.lowestGround(whole) != level || half.highestGround(whole) != level) {
            throw new PlanFault(
                    "outer_stairs", "need flat ground at the house's level of " + level + "; lay a terrace");
        }
        half.build(
                Piece.PLATFORM,
                Cuboid.over(lot.strip(side, end, head, 0, FLIGHT_WIDTH), level, floor(1)),
                Surface.STONE);
        masonry.flight(Cuboid.over(lot.strip(side, head, foot, 0, FLIGHT_WIDTH), level, floor(1)), side.turned(1));
        Lot gap = lot.strip(side, lot.along(side, WALL), head, -WALL, 0);
        Cuboid hole = Cuboid.over(gap, floor(1), floor(1) + (toRoof ? Masonry.PARAPET : DOOR_HEIGHT));
        if (holes.stream().anyMatch(hole::overlaps)) {
            throw new PlanFault("outer_stairs", "need a door where the wall has a window; move that window");
        }
        carve(toRoof ? Piece.GAP : Piece.DOORWAY, hole, side);
    }

    private static void refuseShortWall(String key, int length, int least) {
        if (length < least) {
            throw new PlanFault(key, "need a wall of " + least + " cm, and that one is " + length + "; lengthen it");
        }
    }

    private void refuseDoorsInto(String key, Lot stairs) {
        for (Cuboid hole : holes.subList(1, holes.size())) {
            // A door may begin just where the flight ends.
            Lot shared = hole.lot().within(stairs);
            if (hole.minY() == floor(0)
                    && Math.min(shared.width(), shared.depth()) == 0
                    && Math.max(shared.width(), shared.depth()) > 0) {
                Spot door = hole.lot().middle();
                throw new PlanFault(
                        key, "block the door at [" + door.x() + ", " + door.z() + "]; move it, or choose another wall");
            }
        }
    }

    private void pierce(WallOpening row, int rooms) {
        if (row.storey() >= rooms) {
            throw new PlanFault(row, "storey", "has no room behind it; lower it, or give a house 2 rooms");
        }
        int floor = floor(row.storey());
        switch (row.type()) {
            case DOORS -> pierce(row, Piece.DOORWAY, DOOR_WIDTH, floor, DOOR_HEIGHT);
            case WINDOWS -> pierce(row, Piece.WINDOW, WINDOW_WIDTH, floor + SILL, WINDOW_HEIGHT);
            case ARCHES -> pierce(row, Piece.ARCHWAY, ARCH_WIDTH, floor, ARCH_HEIGHT);
        }
    }

    private void pierce(WallOpening row, Piece piece, int usualWidth, int bottom, int usualHeight) {
        int reach = row.width().orElse(usualWidth) / 2;
        int height = row.height().orElse(usualHeight);
        int headroom = floor(row.storey() + 1) - SLAB - bottom;
        if (height > headroom) {
            throw new PlanFault(row, "height", "reaches through the ceiling; make it " + headroom + " or less");
        }
        if (piece == Piece.ARCHWAY && reach > height) {
            throw new PlanFault(row, "width", "a round arch " + height + " cm high is at most " + 2 * height + " wide");
        }
        Bearing side = row.side();
        int least = (side.runsAlongX() ? inside.west() : inside.north()) + reach;
        int most = (side.runsAlongX() ? inside.east() : inside.south()) - reach;
        if (least > most) {
            throw new PlanFault(row, "width", "is more than the room's " + inside.length(side) + " cm; lower it");
        }
        for (int place : row.at()) {
            if (place < least || place > most) {
                throw new PlanFault(
                        row,
                        "at",
                        place + " is outside the " + side.name().toLowerCase(Locale.ROOT) + " wall; give "
                                + (side.runsAlongX() ? "an X" : "a Z") + " from " + least + " to " + most);
            }
            Cuboid hole = Cuboid.over(lot.strip(side, place - reach, place + reach, -WALL, 0), bottom, bottom + height);
            if (holes.stream().anyMatch(hole::overlaps)) {
                throw new PlanFault(row, "at", place + " overlaps another opening in that wall; move them apart");
            }
            carve(piece, hole, side);
        }
    }

    private void carve(Piece piece, Cuboid hole, Bearing side) {
        holes.add(hole);
        masonry.opening(piece, hole, side, walls);
    }
}
