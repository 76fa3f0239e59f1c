package sirocco.world;

/** A rectangle of the map in centimetres, given west to east and then north to south. */
record Lot(int west, int east, int north, int south) {
    Cuboid between(int bottom, int top) {
        return new Cuboid(west, bottom, north, east, top, south);
    }
}
