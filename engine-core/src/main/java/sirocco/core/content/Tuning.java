package sirocco.core.content;

import static sirocco.core.field.Unit.ANGLE;
import static sirocco.core.field.Unit.FACTOR;
import static sirocco.core.field.Unit.LENGTH;
import static sirocco.core.field.Unit.PERCENT;
import static sirocco.core.field.Unit.SPEED;
import static sirocco.core.field.Unit.TIME;

import java.util.Map;
import java.util.Objects;
import sirocco.core.field.AtMost;
import sirocco.core.field.Doc;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Refers;
import sirocco.core.field.Since;
import sirocco.core.input.Loadout;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;

/** The numbers that belong to no weapon, skill or buff. */
@Noun("the tuning")
public record Tuning(
        @Doc("What a player gets who asks for nothing else") Loadout loadout,
        @Doc("The buff that stun applies") @Refers("buff") int stunBuff,

        @Doc("The factor on the damage of a critical hit") @Range(min = 1, max = 10, unit = FACTOR)
        int critFactor,

        @Doc("How far people and bots can see in blowing dust")
        @Since(2)
        @Range(min = 1500, max = 10_000, unit = LENGTH)
        int dustVisibility,

        @Doc("Health, armour and falls") Life life,
        @Doc("How moving feels") @Since(2) MovementTuning movement,
        @Doc("A blow with the weapon") Melee melee,

        @Doc("How grenades leave the hand and bounce") @Named("throw")
        Throw throwing,

        @Doc("The frag grenade") Frag frag,
        @Doc("The smoke grenade") Smoke smoke,
        @Doc("The flashbang") @Since(2) Flashbang flashbang,
        @Doc("What the dead leave") Drops drops,
        @Doc("What opens and breaks") @Since(2) FixtureTuning fixtures,
        @Doc("A player's points on the scoreboard") Points points,
        @Doc("What earns a medal") @Since(2) MedalTuning medals,
        @Doc("Objectives") Domination domination,
        @Doc("Spawning and the end screen") @Named("match") Flow flow,

        @Doc("The thickness that stops a bullet with a penetration of 1")
        @Named("penetration")
        @Range(max = 1000, unit = LENGTH)
        Map<Surface, Integer> depths) {

    /** The thickness of a material that just stops a bullet with a penetration of one. */
    public int depth(Surface surface) {
        return Objects.requireNonNull(depths.get(surface));
    }

    /** Health, armour and falls. */
    @Noun("life")
    public record Life(
            @Doc("Points of health that a life begins with") @Since(2) @Range(min = 1, max = 1000)
            int health,

            @Doc("The wait between a death and the next life")
            @Named("respawn")
            @Range(min = 1, max = 60_000, unit = TIME)
            int respawnTicks,

            @Doc("How long a new life cannot be hurt, unless it attacks")
            @Named("protection")
            @Range(max = 600_000, unit = TIME)
            int protectionTicks,

            @Doc("How long into a life a new loadout applies at once")
            @Named("refit")
            @Since(2)
            @Range(max = 600_000, unit = TIME)
            int refitTicks,

            @Doc("The time unhurt after which health returns") @Range(max = 600_000, unit = TIME)
            int regenerationDelay,

            @Doc("Points of health that return in a second") @Range(max = 1000)
            int regeneration,

            @Doc("The most armour that a player can wear") @Range(max = 1000)
            int maxArmour,

            @Doc("The fraction of a hurt that armour takes") @Range(max = 1, unit = FACTOR)
            int armourShare,

            @Doc("The landing speed at which falls begin to hurt")
            @Range(min = 100, max = 20_000, unit = SPEED)
            @AtMost("lethal_fall_speed")
            int safeFallSpeed,

            @Doc("The landing speed that takes full health") @Range(min = 100, max = 20_000, unit = SPEED)
            int lethalFallSpeed) {
        /** Points, in per cent of full health. */
        public int percent(int points) {
            return 100 * points / health;
        }
    }

    /** A blow with the weapon. */
    @Noun("melee")
    public record Melee(
            @Doc("Points for a blow") @Range(max = 1000) int damage,

            @Doc("Points for a blow from behind") @Range(max = 1000)
            int backDamage,

            @Doc("The reach from the attacker's middle") @Range(min = 1, max = 5000, unit = LENGTH)
            int range,

            @Doc("The whole angle of the swing") @Range(min = 1, max = 360, unit = ANGLE)
            int angle,

            @Doc("When the blow lands") @Named("strike") @Range(min = 1, max = 60_000, unit = TIME) @AtMost("duration")
            int strikeTicks,

            @Doc("The length of the whole swing") @Named("duration") @Range(min = 1, max = 60_000, unit = TIME)
            int ticks) {}

    /** How grenades leave the hand and bounce. */
    public record Throw(
            @Doc("The least time from pulling the pin to letting go")
            @Named("pin")
            @Range(min = 1, max = 60_000, unit = TIME)
            int pinTicks,

            @Doc("The time from letting go until the gun is ready")
            @Named("duration")
            @Range(min = 1, max = 60_000, unit = TIME)
            int ticks,

            @Doc("The speed at which a grenade leaves the hand") @Range(min = 100, max = 5000, unit = SPEED)
            int speed,

            @Doc("The angle above the aim at which it leaves") @Range(max = 45, unit = ANGLE)
            int loft,

            @Doc("A grenade's size") @Range(min = 1, max = 20, unit = LENGTH)
            int radius,

            @Doc("The fraction of speed kept in a bounce, across the surface") @Range(max = 1, unit = FACTOR)
            int restitution,

            @Doc("The fraction of speed kept in a bounce, along the surface") @Range(max = 1, unit = FACTOR)
            int grip) {}

    /** A frag grenade. */
    @Noun("the frag grenade")
    public record Frag(
            @Doc("How many a life begins with") @Range(max = 9)
            int count,

            @Doc("The time from pulling the pin to the blast") @Named("fuse") @Range(min = 1, max = 60_000, unit = TIME)
            int fuseTicks,

            @Doc("Points within inner_radius") @Range(max = 1000)
            int damage,

            @Doc("Where damage begins to fall") @Range(min = 1, max = 5000, unit = LENGTH) @AtMost("radius")
            int innerRadius,

            @Doc("Where it has fallen to nothing") @Range(min = 1, max = 5000, unit = LENGTH)
            int radius) {}

    /** A smoke grenade. */
    @Noun("the smoke grenade")
    public record Smoke(
            @Doc("How many a life begins with") @Range(max = 9)
            int count,

            @Doc("The time from the throw to the first smoke") @Named("fuse") @Range(min = 1, max = 60_000, unit = TIME)
            int fuseTicks,

            @Doc("The full cloud's radius") @Range(min = 1, max = 5000, unit = LENGTH)
            int radius,

            @Doc("The time that the cloud takes to grow")
            @Named("grow")
            @Range(min = 1, max = 60_000, unit = TIME)
            @AtMost("duration")
            int growTicks,

            @Doc("The time that it takes to thin away")
            @Named("fade")
            @Range(min = 1, max = 60_000, unit = TIME)
            @AtMost("duration")
            int fadeTicks,

            @Doc("Its whole life") @Named("duration") @Range(min = 1, max = 60_000, unit = TIME)
            int ticks) {}

    /** A flashbang. */
    @Noun("the flashbang")
    public record Flashbang(
            @Doc("How many a life begins with") @Range(max = 9)
            int count,

            @Doc("The time from its first bounce to the bang") @Named("fuse") @Range(min = 1, max = 60_000, unit = TIME)
            int fuseTicks,

            @Doc("Where the blindness begins to shorten") @Range(min = 1, max = 5000, unit = LENGTH) @AtMost("radius")
            int innerRadius,

            @Doc("Where it has shortened to nothing") @Range(min = 1, max = 5000, unit = LENGTH)
            int radius,

            @Doc("The blindness of someone near who looks at it")
            @Named("duration")
            @Range(min = 1, max = 60_000, unit = TIME)
            int ticks,

            @Doc("The fraction of that for someone who faces away") @Range(max = 1, unit = FACTOR)
            int facingAway,

            @Doc("The last part of any blindness, in which sight returns")
            @Named("fade")
            @Range(min = 1, max = 60_000, unit = TIME)
            int fadeTicks) {

        /** From 0 to Fixed.ONE, with so many ticks of it left. */
        public int blindness(int ticksLeft) {
            return Fixed.ratio(Fixed.clamp(ticksLeft, 0, fadeTicks), fadeTicks);
        }
    }

    /** What the dead leave. */
    @Noun("drops")
    public record Drops(
            @Doc("The chance that the dead leave ammunition") @Range(max = 100, unit = PERCENT)
            int ammunitionChance,

            @Doc("The chance that they leave armour instead") @Range(max = 100, unit = PERCENT)
            int armourChance,

            @Doc("Magazines for each gun in a drop of ammunition") @Range(min = 1, max = 20)
            int magazines,

            @Doc("Points in a drop of armour") @Range(max = 1000)
            int armour,

            @Doc("How long a drop lies") @Named("duration") @Range(min = 1, max = 600_000, unit = TIME)
            int ticks,

            @Doc("The distance from which it is picked up") @Range(min = 1, max = 5000, unit = LENGTH)
            int radius,

            @Doc("How long a dead player's gun lies; 0 for none to be left")
            @Named("gun_duration")
            @Since(2)
            @Range(max = 600_000, unit = TIME)
            int gunTicks,

            @Doc("The distance from which a gun can be taken") @Since(2) @Range(min = 1, max = 5000, unit = LENGTH)
            int gunReach) {}

    /** A player's points on the scoreboard. */
    @Noun("points")
    public record Points(
            @Doc("For a kill") @Range(max = 1000) int kill,

            @Doc("Added for a kill by a headshot") @Range(max = 1000)
            int headshot,

            @Doc("For an assist") @Range(max = 1000) int assist,

            @Doc("For each player in an objective as it is taken") @Range(max = 1000)
            int capture) {}

    /** Taking and holding objectives. */
    @Noun("domination")
    public record Domination(
            @Doc("The time that one player needs to take an objective")
            @Named("capture")
            @Range(min = 1, max = 60_000, unit = TIME)
            int captureTicks,

            @Doc("The time in which each objective held earns a point")
            @Named("score_period")
            @Range(min = 1, max = 60_000, unit = TIME)
            int scoreTicks) {}

    /** The course of a match. */
    @Noun("the match")
    public record Flow(
            @Doc("The time between the end of a match and the next")
            @Named("end_screen")
            @Range(min = 1, max = 60_000, unit = TIME)
            int endScreenTicks,

            @Doc("An unseen enemy this far from a spawn point is no threat")
            @Range(min = 100, max = 20_000, unit = LENGTH)
            int safeDistance,

            @Doc("Within this distance of a spawn point, each metre that an enemy is nearer counts four times")
            @Since(2)
            @Range(max = 20_000, unit = LENGTH)
            int tooNear,

            @Doc("A spawn point counts as worse the farther the nearest enemy is beyond this. With 0 none is too far")
            @Since(2)
            @Range(max = 20_000, unit = LENGTH)
            int tooFar,

            @Doc("How far ahead an enemy's run is followed, to see whether it leads into sight of a spawn point")
            @Named("foresight")
            @Since(2)
            @Range(max = 10_000, unit = TIME)
            int foresightTicks,

            @Doc(
                    "With no teams, a spawn point counts as this much nearer to an enemy for each metre of mean view over 10 m")
            @Since(2)
            @Range(max = 100, unit = FACTOR)
            int openGround) {}
}
