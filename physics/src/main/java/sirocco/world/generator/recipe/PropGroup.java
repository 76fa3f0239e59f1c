package sirocco.world.generator.recipe;

import java.util.List;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Tuple;
import sirocco.core.field.Unit;

/** Props that are set down together. Against a wall, the group's front is turned away from it. */
@Noun("a group of props")
public record PropGroup(
        @Doc("How often it is drawn") @Default("1") @Range(min = 1, max = 100)
        int weight,

        @Doc("What it is made of") @Items(min = 1, max = 8) List<Member> props) {
    /** X runs to the right of someone who faces the group, and Z towards them. A width of 0 is the usual one. */
    @Tuple
    @Noun("a prop, [kind, x, z, facing, up, width]")
    public record Member(
            @Chars(max = 32) String kind,

            @Default("0") @Range(min = -2000, max = 2000, unit = Unit.CENTIMETRES)
            int x,

            @Default("0") @Range(min = -2000, max = 2000, unit = Unit.CENTIMETRES)
            int z,

            @Default("0") @Range(min = -360, max = 360, unit = Unit.DEGREES)
            int facing,

            @Default("0") @Range(max = 1000, unit = Unit.CENTIMETRES)
            int up,

            @Default("0") @Range(max = 4000, unit = Unit.CENTIMETRES)
            int width) {}

    public enum Use {
        /** Waist high or more, in the open. */
        COVER,
        /** Against walls. */
        CLUTTER,
        /** Vehicles and stalls, which break the lines of sight in squares and streets. */
        BULKY,
        TREE,
        /** One to a square. */
        CENTREPIECE,
        /** It lies flat in the open, and stops nobody. */
        LITTER,
        /** Against a room's walls. */
        FURNITURE,
        /** In the middle of a room. */
        ROOM_CENTRE,
        /** In sheds. */
        STORES,
        /** On roofs and platforms that can be reached. */
        ROOF,
        /** One prop, stretched from wall to wall. */
        OVERHEAD,
        /** It rises from the ground inside a block. A town has one of each, the first by its middle. */
        TOWER,
        /** It stands on a flat roof that nobody reaches. */
        ROOFTOP,
        /** Along the open edge, with its front to the town. */
        EDGE,
        EDGE_LANDMARK,
        /** At the end of a mole in the sea. */
        BEACON,
        /** On the water. */
        OFFSHORE,
        /** In raised gardens. */
        GARDEN,
        /** One prop, stretched to fill a lot in place of a block, and two or three times its height. */
        STACK
    }
}
