package sirocco.world.check;

import sirocco.core.math.Fixed;

/** A point of a level in centimetres, as a plan gives it. */
public record Spot(int x, int y, int z) {
    static Spot of(int fixedX, int fixedY, int fixedZ) {
        return new Spot(centimetres(fixedX), centimetres(fixedY), centimetres(fixedZ));
    }

    static int centimetres(int fixed) {
        return (int) Math.floorDiv(fixed * 100L + Fixed.HALF, Fixed.ONE);
    }

    Spot plus(int east, int up, int south) {
        return new Spot(x + east, y + up, z + south);
    }

    /** The distance on the map, heights apart. */
    int across(Spot other) {
        long east = (long) other.x - x;
        long south = (long) other.z - z;
        return (int) Fixed.root(east * east + south * south);
    }

    @Override
    public String toString() {
        return "[" + x + ", " + y + ", " + z + "]";
    }
}
