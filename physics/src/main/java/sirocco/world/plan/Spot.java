package sirocco.world.plan;

import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Tuple;
import sirocco.core.field.Unit;
import sirocco.core.math.Fixed;

/** A point of the map from above, in centimetres east and south of the origin. */
@Tuple
@Noun("a spot, [x, z]")
public record Spot(
        @Range(min = -Plan.FARTHEST, max = Plan.FARTHEST, unit = Unit.CENTIMETRES)
        int x,

        @Range(min = -Plan.FARTHEST, max = Plan.FARTHEST, unit = Unit.CENTIMETRES)
        int z) {
    public int distance(Spot other) {
        long east = (long) other.x - x;
        long south = (long) other.z - z;
        return (int) Fixed.root(east * east + south * south);
    }

    /** The square that reaches some way to each side of it. */
    public Lot around(int reach) {
        return new Lot(x - reach, x + reach, z - reach, z + reach);
    }
}
