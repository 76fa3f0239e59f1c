package sirocco.world.check;

import sirocco.core.math.Fixed;

/** A point of a level in centimetres, as a plan gives it. */
public record MapPoint(int x, int y, int z) {
    static MapPoint of(int fixedX, int fixedY, int fixedZ) {
        return new MapPoint(centimetres(fixedX), centimetres(fixedY), centimetres(fixedZ));
    }

    static int centimetres(int fixed) {
        return (int) Math.floorDiv(fixed * 100L + Fixed.HALF, Fixed.ONE);
    }

    MapPoint plus(int east, int up, int south) {
        return new MapPoint(x + east, y + up, z + south);
    }

    /** The distance on the map, heights apart. */
    int across(MapPoint other) {
        long east = (long) other.x - x;
        long south = (long) other.z - z;
        return (int) Fixed.root(east * east + south * south);
    }

    @Override
    public String toString() {
        return "[" + x + ", " + y + ", " + z + "]";
    }
}
