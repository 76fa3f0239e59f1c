package sirocco.world.plan;

import java.util.List;
import sirocco.core.field.Chars;
import sirocco.core.field.Checked;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Mistakes;
import sirocco.core.field.Noun;
import sirocco.core.form.RecordFile;
import sirocco.core.level.LevelLimits;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;

/** A whole map. North is -Z and east is +X. */
@Noun("a map plan")
public record Plan(
        @Doc("The kind of place that the map is dressed as") @Default("medina")
        Theme theme,

        @Doc("The weather of a match whose host chooses none") @Default("clear")
        WeatherKind weather,

        @Doc("Where players may go: [west, east, north, south]")
        Lot bounds,

        @Doc("How the parts are built a second time, for the other team") @Default("none")
        Symmetry symmetry,

        @Doc("What the map is made of") @Default("[]") @Items(max = MOST_PARTS)
        List<PlanPart> parts,

        @Doc("More parts, in named groups") @Default("[]") @Items(max = 200)
        List<District> districts)
        implements Checked {
    public static final int MOST_PARTS = 4000;

    /** Centimetres that the ground runs on past the bounds, for bullets and eyes. */
    public static final int OUTSKIRTS = 3000;

    /** Centimetres from the origin to the farthest that the bounds may be. */
    public static final int FARTHEST_EDGE = LevelLimits.BOUNDS_METRES * 100;

    /** Centimetres from the origin to the farthest that a part may be. */
    public static final int FARTHEST = FARTHEST_EDGE + OUTSKIRTS;

    /** The lowest and the highest ground, in centimetres. */
    public static final int LOWEST = -1000;

    public static final int HIGHEST = 3000;

    public static final RecordFile<Plan> FILE = RecordFile.of(Plan.class, "map plan", 1);

    private static final int NARROWEST = 800;

    public enum Symmetry {
        NONE,
        /** The twin half is the first, turned half round about the origin. */
        HALF_TURN,
        /** The twin half is the first, reflected north to south in the line Z = 0. */
        MIRROR;

        /** Where the twin half has a spot. With no symmetry, that is the spot itself. */
        public Spot twin(Spot spot) {
            return new Spot(this == HALF_TURN ? -spot.x() : spot.x(), this == NONE ? spot.z() : -spot.z());
        }

        public Lot twin(Lot lot) {
            return switch (this) {
                case NONE -> lot;
                case HALF_TURN -> new Lot(-lot.east(), -lot.west(), -lot.south(), -lot.north());
                case MIRROR -> new Lot(lot.west(), lot.east(), -lot.south(), -lot.north());
            };
        }
    }

    /** Which halves of a symmetric map have a district. */
    public enum Halves {
        BOTH,
        FIRST,
        TWIN,
        /** It is built once, as written, after both halves: what lies on the axis or favours nobody. */
        NEITHER
    }

    @Noun("a district")
    public record District(
            @Doc("A heading for whoever reads the plan") @Chars(max = 60)
            String name,

            @Doc("Which halves of a symmetric map have it") @Default("both")
            Halves half,

            @Doc("What it is made of") @Items(max = MOST_PARTS)
            List<PlanPart> parts) {}

    @Override
    public void check(Mistakes mistakes) {
        if (!new Lot(-FARTHEST_EDGE, FARTHEST_EDGE, -FARTHEST_EDGE, FARTHEST_EDGE).holds(bounds)) {
            mistakes.error(this, "bounds", "must lie within " + FARTHEST_EDGE + " cm of the origin; move or shrink it");
        }
        if (Math.min(bounds.width(), bounds.depth()) < NARROWEST) {
            mistakes.error(
                    this, "bounds", "must be at least " + NARROWEST + " cm each way. The unit is the centimetre");
        }
        boolean centred =
                bounds.north() == -bounds.south() && (symmetry == Symmetry.MIRROR || bounds.west() == -bounds.east());
        if (symmetry != Symmetry.NONE && !centred) {
            mistakes.error(this, "bounds", "must reach as far into the twin half as into the first; centre it on 0");
        }
        int count = parts.size();
        for (District district : districts) {
            count += district.parts().size();
            if (symmetry == Symmetry.NONE && district.half() == Halves.TWIN) {
                mistakes.error(district, "half", "a map with no symmetry has no twin half; set \"symmetry\"");
            }
        }
        if (count > MOST_PARTS) {
            mistakes.error(this, "districts", "the plan has " + count + " parts, and the limit is " + MOST_PARTS);
        }
    }
}
