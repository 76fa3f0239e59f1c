package sirocco.world;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.level.Piece;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;

/** A building with rooms: a solid mass from which the rooms, doors and windows are carved. */
final class House {
    /** Centimetres from a ceiling to the floor above. */
    static final int SLAB = 30;

    private static final int STOREY = Piece.STOREY_CENTIMETRES;
    private static final int WALL = Piece.WALL_CENTIMETRES;

    private static final int DOOR_WIDTH = 150;
    private static final int DOOR_HEIGHT = 240;
    private static final int SILL = 90;
    private static final int WINDOW_WIDTH = 120;

    /** Tall enough to mantle through without crouching. */
    private static final int WINDOW_HEIGHT = 186;

    private static final int ARCH_HEIGHT = 280;
    private static final int FLIGHT_WIDTH = 140;
    private static final int LANDING = 160;
    private static final int BALUSTRADE = 16;

    private final Half half;
    private final Masonry masonry;
    private final Cuboid mass;
    private final Cuboid inside;
    private final int rooms;

    private final List<Cuboid> holes = new ArrayList<>();
    private final List<Cuboid> stairwells = new ArrayList<>();
    private boolean roofIsReached;

    /** Of its {@code storeys}, the lowest {@code rooms} can be entered. */
    House(Half half, Lot lot, int storeys, int rooms) {
        this.half = half;
        this.masonry = new Masonry(half);
        this.mass = lot.between(0, storeys * STOREY + Masonry.PARAPET);
        this.inside = mass.inset(WALL);
        this.rooms = rooms;
        holes.add(inside.between(0, rooms == storeys ? mass.maxY() : rooms * STOREY));
    }

    /** The height of a storey's floor. */
    static int floor(int storey) {
        return storey == 0 ? Half.KERB : storey * STOREY;
    }

    /** Each place is an X or a Z of the map, whichever the wall runs along. */
    House doors(Bearing side, int... places) {
        return pierce(Piece.DOORWAY, side, DOOR_WIDTH, floor(0), DOOR_HEIGHT, places);
    }

    House windows(Bearing side, int storey, int... places) {
        return pierce(Piece.WINDOW, side, WINDOW_WIDTH, floor(storey) + SILL, WINDOW_HEIGHT, places);
    }

    House arches(Bearing side, int width, int... places) {
        return pierce(Piece.ARCHWAY, side, width, floor(0), ARCH_HEIGHT, places);
    }

    /** A flight along the inside of the south wall, which climbs westward to the upper floor. */
    House innerStairs() {
        int head = inside.minX() + LANDING;
        Lot flight = new Lot(head, head + Masonry.run(STOREY), inside.maxZ() - FLIGHT_WIDTH, inside.maxZ());
        masonry.stairs(flight.between(floor(0), STOREY), Bearing.EAST);
        stairwells.add(flight.between(STOREY - SLAB, STOREY));
        masonry.wall(
                new Lot(flight.west(), flight.east(), flight.north() - BALUSTRADE, flight.north()),
                STOREY,
                STOREY + SILL);
        masonry.wall(new Lot(inside.minX(), head, flight.north(), flight.south()), floor(0), STOREY - SLAB);
        return this;
    }

    /** A flight along the outside of the east wall, which climbs northward to a gap in the parapet. */
    House outerStairs() {
        int head = inside.minZ() + LANDING;
        int east = mass.maxX() + FLIGHT_WIDTH;
        masonry.platform(new Lot(mass.maxX(), east, mass.minZ(), head), STOREY);
        masonry.stairs(new Lot(mass.maxX(), east, head, head + Masonry.run(STOREY)).between(0, STOREY), Bearing.SOUTH);
        roofIsReached = true;
        return pierce(Piece.GAP, Bearing.EAST, LANDING, STOREY, Masonry.PARAPET, head - LANDING / 2);
    }

    void build(String southName, String northName, Surface groundFloor) {
        int variant = half.draft().nextBuilding();
        String name = half.either(southName, northName);
        half.place(Piece.BUILDING, mass, variant);
        mass.without(holes).forEach(part -> half.origin().solid(part, Surface.PLASTER));
        slab(inside.between(0, floor(0)), groundFloor);
        for (int storey = 0; storey < rooms; storey++) {
            int above = floor(storey + 1);
            half.place(Piece.ROOM, inside.between(floor(storey), above - SLAB), variant);
            half.name(storey == 0 ? name : name + " Upstairs", Space.ROOM, mass.between(storey * STOREY, above - 1));
            Surface surface = storey + 1 == rooms ? Surface.CONCRETE : Surface.WOOD;
            inside.between(above - SLAB, above).without(stairwells).forEach(part -> slab(part, surface));
        }
        if (roofIsReached) {
            half.name(name + " Roof", Space.OPEN, mass.between(floor(rooms), Half.SKY));
        } else {
            masonry.keepOff(mass);
        }
    }

    private void slab(Cuboid box, Surface surface) {
        half.place(Piece.FLOOR, box, surface.ordinal());
        half.origin().solid(box, surface);
    }

    private House pierce(Piece piece, Bearing side, int width, int bottom, int height, int... places) {
        for (int place : places) {
            int from = place - width / 2;
            int to = place + width / 2;
            Lot lot = switch (side) {
                case NORTH -> new Lot(from, to, mass.minZ(), inside.minZ());
                case SOUTH -> new Lot(from, to, inside.maxZ(), mass.maxZ());
                case WEST -> new Lot(mass.minX(), inside.minX(), from, to);
                case EAST -> new Lot(inside.maxX(), mass.maxX(), from, to);
            };
            Cuboid hole = lot.between(bottom, bottom + height);
            holes.add(hole);
            masonry.opening(piece, hole, side);
        }
        return this;
    }
}
