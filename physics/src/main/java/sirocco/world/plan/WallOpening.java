package sirocco.world.plan;

import java.util.List;
import java.util.Optional;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;

/** A row of like holes in one wall of a house or a shed. */
@Noun("a row of openings")
public record WallOpening(
        @Doc("What they are") Form type,
        @Doc("The wall") Bearing side,

        @Doc("The storey, where 0 is the ground floor") @Default("0") @Range(max = 1)
        int storey,

        @Doc("The middle of each: an X or a Z of the map, whichever the wall runs along")
        @Items(min = 1, max = 40)
        @Range(min = -Plan.FARTHEST, max = Plan.FARTHEST, unit = Unit.CENTIMETRES)
        List<Integer> at,

        @Doc("The width of each, if not the usual") @Range(min = 80, max = 4000, unit = Unit.CENTIMETRES)
        Optional<Integer> width,

        @Doc("The height of each, if not the usual") @Range(min = 60, max = 1500, unit = Unit.CENTIMETRES)
        Optional<Integer> height) {
    public enum Form {
        DOORS,
        WINDOWS,
        ARCHES
    }
}
