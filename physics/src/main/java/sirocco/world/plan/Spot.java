package sirocco.world.plan;

import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Tuple;
import sirocco.core.field.Unit;

/** A point of the map from above, in centimetres east and south of the origin. */
@Tuple
@Noun("a spot, [x, z]")
public record Spot(
        @Range(min = -Plan.FARTHEST, max = Plan.FARTHEST, unit = Unit.CENTIMETRES)
        int x,

        @Range(min = -Plan.FARTHEST, max = Plan.FARTHEST, unit = Unit.CENTIMETRES)
        int z) {
    /** The square that reaches some way to each side of it. */
    public Lot around(int reach) {
        return new Lot(x - reach, x + reach, z - reach, z + reach);
    }
}
