package sirocco.core.content;

import static sirocco.core.field.Unit.ACCELERATION;
import static sirocco.core.field.Unit.ANGLE;
import static sirocco.core.field.Unit.FACTOR;
import static sirocco.core.field.Unit.SPEED;
import static sirocco.core.field.Unit.TIME;

import sirocco.core.field.Checked;
import sirocco.core.field.Doc;
import sirocco.core.field.Mistakes;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.math.Fixed;

/** How moving feels. The body's size, and the steps and ledges that it climbs, are fixed, since maps are built for them. */
@Noun("movement")
public record MovementTuning(
        @Doc("A walk, before the weapon's mobility and any buff") @Range(min = 100, max = 2000, unit = SPEED)
        int speed,

        @Doc("The factor on the speed in a sprint") @Range(min = 1, max = 3, unit = FACTOR)
        int sprint,

        @Doc("The fraction of the speed that is left when crouching") @Range(max = 1, unit = FACTOR)
        int crouched,

        @Doc("The fraction that is left straight backward") @Range(max = 1, unit = FACTOR)
        int backward,

        @Doc("The fraction that is left in a full lean") @Range(max = 1, unit = FACTOR)
        int leaning,

        @Doc("How far from straight ahead a sprint or a mantle may head") @Range(max = 180, unit = ANGLE)
        int sprintArc,

        @Doc("Speeding up to a walk, and turning") @Range(min = 100, max = 50_000, unit = ACCELERATION)
        int acceleration,

        @Doc("Speeding up beyond a walk") @Range(min = 100, max = 50_000, unit = ACCELERATION)
        int sprintAcceleration,

        @Doc("Slowing with no key held") @Range(min = 100, max = 50_000, unit = ACCELERATION)
        int braking,

        @Doc("Steering off the ground") @Range(max = 50_000, unit = ACCELERATION)
        int airControl,

        @Doc("The pull on players. Grenades and bullets have their own")
        @Range(min = 300, max = 6000, unit = ACCELERATION)
        int gravity,

        @Doc("The fastest fall, and the fastest run") @Range(min = 1000, max = 8000, unit = SPEED)
        int terminalSpeed,

        @Doc("The time to crouch or stand") @Named("crouch_time") @Range(min = 1, max = 5000, unit = TIME)
        int crouchTicks,

        @Doc("The time to lean fully") @Named("lean_time") @Range(min = 1, max = 5000, unit = TIME)
        int leanTicks,

        @Doc("Leaving the ground") JumpTuning jump,
        @Doc("How a hard landing slows a player") LandingTuning landing,
        @Doc("A crouch out of a sprint") SlideTuning slide,
        @Doc("A climb onto a ledge") MantleTuning mantle,
        @Doc("Lying down") ProneTuning prone,

        @Doc("A short burst of speed, from a second tap on sprint")
        TacticalTuning tactical)
        implements Checked {

    /** Leaving the ground. */
    @Noun("a jump")
    public record JumpTuning(
            @Doc("The speed upward as it begins") @Range(max = 1500, unit = SPEED)
            int speed,

            @Doc("How long a press before landing is kept") @Named("buffer") @Range(min = 1, max = 1000, unit = TIME)
            int bufferTicks,

            @Doc("How long after leaving an edge a press still counts")
            @Named("edge_grace")
            @Range(max = 1000, unit = TIME)
            int edgeGraceTicks) {}

    /** A hard landing slows a player for a moment. */
    @Noun("a landing")
    public record LandingTuning(
            @Doc("The landing speed from which it staggers") @Range(max = 8000, unit = SPEED)
            int staggerSpeed,

            @Doc("The further speed that adds a tick of staggering") @Range(min = 1, max = 1000, unit = SPEED)
            int staggerStep,

            @Doc("The fraction of the speed that is left meanwhile") @Range(max = 1, unit = FACTOR)
            int staggered) {}

    /** A crouch out of a sprint. */
    @Noun("a slide")
    public record SlideTuning(
            @Doc("The least speed from which it begins") @Range(max = 8000, unit = SPEED)
            int entry,

            @Doc("The factor on the speed as it begins") @Range(max = 2, unit = FACTOR)
            int boost,

            @Doc("How fast it slows") @Range(max = 50_000, unit = ACCELERATION)
            int friction,

            @Doc("How much it can be bent") @Range(max = 50_000, unit = ACCELERATION)
            int steering,

            @Doc("The longest that it lasts") @Named("duration") @Range(min = 1, max = 10_000, unit = TIME)
            int ticks,

            @Doc("The time from the start of one to the next") @Named("cooldown") @Range(max = 60_000, unit = TIME)
            int cooldownTicks) {}

    /** A climb onto a ledge. */
    @Noun("a mantle")
    public record MantleTuning(
            @Doc("The time that any takes") @Named("duration") @Range(min = 1, max = 5000, unit = TIME)
            int ticks,

            @Doc("The further time for each metre climbed") @Named("per_metre") @Range(max = 5000, unit = TIME)
            int ticksPerMetre,

            @Doc("The speed that is carried off the far side") @Range(max = 2000, unit = SPEED)
            int exitSpeed) {}

    /** Lying down. */
    @Noun("lying prone")
    public record ProneTuning(
            @Doc("The fraction of the speed that is left in a crawl") @Range(max = 1, unit = FACTOR)
            int speed,

            @Doc("The time to get down from a crouch, or back up")
            @Named("duration")
            @Range(min = 1, max = 5000, unit = TIME)
            int ticks,

            @Doc("The fraction of a crouching player's spread that is left") @Range(max = 1, unit = FACTOR)
            int spread) {}

    /** A short burst of speed. */
    @Noun("a tactical sprint")
    public record TacticalTuning(
            @Doc("The factor on a sprint's speed") @Range(min = 1, max = 2, unit = FACTOR)
            int boost,

            @Doc("The longest that it lasts; 0 for none") @Named("duration") @Range(max = 60_000, unit = TIME)
            int ticks,

            @Doc("The time from the end of one to the next") @Named("rest") @Range(max = 60_000, unit = TIME)
            int restTicks,

            @Doc("How soon after sprint is let go it must be pressed again")
            @Named("tap")
            @Range(max = 1000, unit = TIME)
            int tapTicks,

            @Doc("The further time that the gun takes to come up after it")
            @Named("raise")
            @Range(max = 2000, unit = TIME)
            int raiseTicks) {}

    public int sprintSpeed() {
        return Fixed.mul(speed, sprint);
    }

    public int crouchedSpeed() {
        return Fixed.mul(speed, crouched);
    }

    @Override
    public void check(Mistakes mistakes) {
        if (slide.entry() > sprintSpeed()) {
            mistakes.warning(
                    slide, "entry", "is faster than a sprint, so nobody can slide. If that is not meant, lower it");
        }
    }
}
