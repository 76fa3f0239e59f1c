package sirocco.core.content;

import static sirocco.core.field.Unit.ANGLE;
import static sirocco.core.field.Unit.FACTOR;
import static sirocco.core.field.Unit.LENGTH;
import static sirocco.core.field.Unit.TIME;

import java.util.Map;
import java.util.Objects;
import sirocco.core.field.AtMost;
import sirocco.core.field.Doc;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.level.Fixture;

/** The numbers of what opens and breaks. */
@Noun("the fixtures")
public record FixtureTuning(
        @Doc("The points of damage that break each kind, or set it alight") @Range(min = 1, max = 2000)
        Map<Fixture.Kind, Integer> health,

        @Doc("The factor on a blast's damage to a fixture") @Range(max = 20, unit = FACTOR)
        int blastFactor,

        @Doc("The time between a blast and the next that it sets off")
        @Named("chain")
        @Range(min = 1, max = 60_000, unit = TIME)
        int chainTicks,

        @Doc("How doors are opened") Door door,
        @Doc("A barrel's fire and blast") Explosive barrel,
        @Doc("A car's fire and blast") Explosive car) {

    public int health(Fixture.Kind kind) {
        return Objects.requireNonNull(health.get(kind));
    }

    public static boolean explodes(Fixture.Kind kind) {
        return kind == Fixture.Kind.BARREL || kind == Fixture.Kind.CAR;
    }

    /** The numbers of a kind that {@link #explodes}. */
    public Explosive explosive(Fixture.Kind kind) {
        return kind == Fixture.Kind.CAR ? car : barrel;
    }

    /** How doors are opened. */
    @Noun("a door")
    public record Door(
            @Doc("The distance from which a door is opened or shut") @Range(min = 50, max = 500, unit = LENGTH)
            int reach,

            @Doc("How far to the side of the view it may be") @Range(min = 1, max = 180, unit = ANGLE)
            int angle,

            @Doc("The time that it takes to swing") @Named("swing") @Range(min = 1, max = 5000, unit = TIME)
            int swingTicks,

            @Doc("The same for a door that is barged") @Named("barge") @Range(min = 1, max = 5000, unit = TIME)
            int bargeTicks) {}

    /** Something that burns, and then explodes. */
    @Noun("an explosive")
    public record Explosive(
            @Doc("The time from catching fire to the blast") @Named("burn") @Range(min = 1, max = 60_000, unit = TIME)
            int burnTicks,

            @Doc("Points within inner_radius") @Range(max = 1000)
            int damage,

            @Doc("Where damage begins to fall") @Range(min = 1, max = 5000, unit = LENGTH) @AtMost("radius")
            int innerRadius,

            @Doc("Where it has fallen to nothing") @Range(min = 1, max = 5000, unit = LENGTH)
            int radius) {}
}
