package sirocco.world.check;

import sirocco.core.field.Doc;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;
import sirocco.core.form.RecordFile;

/** The bars that a level must clear, from {@code limits.json}. */
record CheckLimits(
        @Doc("How much longer one side may take to the middle") @Range(min = 0, max = 100, unit = Unit.PERCENT)
        int middleDifference,

        @Doc("The open ground that a spawn faces") @Range(min = 50, max = 1_000, unit = Unit.CENTIMETRES)
        int spawnView,

        @Doc("The fewest separate ways to an objective") @Range(min = 1, max = 4)
        int waysIn,

        @Doc("How far out from an objective its ways must stay apart")
        @Range(min = 500, max = 10_000, unit = Unit.CENTIMETRES)
        int wayLength,

        @Doc("How far apart two ways must be, once they are clear of the objective")
        @Range(min = 100, max = 2_000, unit = Unit.CENTIMETRES)
        int waySeparation,

        @Doc("What one player watches without turning") @Range(min = 10, max = 170, unit = Unit.DEGREES)
        int watchedArc,

        @Doc("How far from an objective a watcher is looked for")
        @Range(min = 500, max = 20_000, unit = Unit.CENTIMETRES)
        int watchRange,

        @Doc("The longest straight run with no cover") @Range(min = 500, max = 20_000, unit = Unit.CENTIMETRES)
        int openStretch,

        @Doc("How far a runner goes aside for cover") @Range(min = 50, max = 1_000, unit = Unit.CENTIMETRES)
        int coverReach,

        @Doc("The lowest thing that counts as cover") @Range(min = 30, max = 200, unit = Unit.CENTIMETRES)
        int coverHeight) {
    static final CheckLimits BUILT_IN = RecordFile.of(CheckLimits.class, "map check's limits", 1)
            .resource(CheckLimits.class, "limits.json")
            .orThrow();
}
