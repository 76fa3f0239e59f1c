package sirocco.world.compiler;

import java.util.List;
import java.util.Optional;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Tuple;
import sirocco.core.field.Unit;
import sirocco.core.level.Surface;

/**
 * A kind of prop: its box, and the solids that make it cover. X runs across its front, Y up and Z out of its front. The
 * solids are written for the usual size, and stretch with it.
 */
@Noun("a prop")
record PropKind(
        @Doc("Its usual [width, height, depth]") Extent size,

        @Doc("The sizes that a plan may change") @Default("[]") @Items(max = 3)
        List<Stretch> stretches,

        @Doc("What stops bodies, bullets and sight") @Default("[]") @Items(max = 32)
        List<PropSolid> solids,

        @Doc("What it breaks as, if it does") Optional<Breakable> fixture,

        @Doc("The box of its lamp's glass, if it has a lamp and does not break")
        Optional<LampGlass> lamp) {

    /** The kinds of fixture that a prop can be. */
    enum Breakable {
        CRATE,
        POTS,
        BARREL,
        CAR
    }

    @Noun("a lamp")
    record LampGlass(
            @Doc("From left to right") Span x,
            @Doc("From bottom to top") Span y,
            @Doc("From back to front") Span z) {}

    enum Stretch {
        WIDTH,
        HEIGHT,
        DEPTH,
        /** The plan gives the width, and the rest keeps its proportions. */
        EVENLY,
        /** Unless the plan gives its height, it reaches the ceiling of its storey. */
        TO_CEILING
    }

    /** What a solid stops. */
    enum Stops {
        ALL,
        BODIES,
        SIGHT,
        /** Bullets and sight, for what hangs overhead and must be no foothold. */
        SHOTS
    }

    @Tuple
    record Extent(
            @Range(max = 8000, unit = Unit.CENTIMETRES) int width,
            @Range(max = 4000, unit = Unit.CENTIMETRES) int height,
            @Range(max = 4000, unit = Unit.CENTIMETRES) int depth) {}

    @Tuple
    record Span(
            @Range(min = -4000, max = 4000, unit = Unit.CENTIMETRES)
            int from,

            @Range(min = -4000, max = 4000, unit = Unit.CENTIMETRES)
            int to) {}

    @Noun("a solid")
    sealed interface PropSolid {}

    @Named("box")
    record BoxSolid(
            @Doc("From left to right") Span x,
            @Doc("From bottom to top") Span y,
            @Doc("From back to front") Span z,
            @Doc("What it is made of") Surface surface,
            @Doc("What it stops") @Default("all") Stops stops)
            implements PropSolid {}

    @Named("column")
    record ColumnSolid(
            @Doc("From the prop's middle to each of its eight sides")
            @Range(min = 1, max = 2000, unit = Unit.CENTIMETRES)
            int radius,

            @Doc("From bottom to top") Span y,
            @Doc("What it is made of") Surface surface,
            @Doc("What it stops") @Default("all") Stops stops)
            implements PropSolid {}

    /** It fills the prop's box, and slopes down to every side so that it can be walked over. */
    @Named("heap")
    record HeapSolid(
            @Doc("The width of its sloping rim") @Range(min = 1, max = 2000, unit = Unit.CENTIMETRES)
            int rim,

            @Doc("What it is made of") Surface surface)
            implements PropSolid {}
}
