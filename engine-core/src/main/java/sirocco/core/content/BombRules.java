package sirocco.core.content;

import sirocco.core.field.AtMost;
import sirocco.core.field.Doc;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;

/** The numbers of a mode in which one side plants a bomb and the other stops it. */
@Noun("the bomb's rules")
public record BombRules(
        @Doc("How many of the map's bomb sites are in play") @Range(min = 1, max = 6)
        int sites,

        @Named("round")
        @Doc("The time in which the attackers must plant")
        @Range(min = 1000, max = ModeType.MAX_MILLISECONDS, unit = Unit.TIME)
        int roundTicks,

        @Named("late_start")
        @Doc("How far into a round a newcomer still joins it")
        @Range(min = 100, max = ModeType.MAX_MILLISECONDS, unit = Unit.TIME)
        int lateStartTicks,

        @Doc("The most rounds of overtime in which a lead of two is needed; after them the next round decides")
        @Range(max = 50)
        int overtime,

        @Named("plant")
        @Doc("How long Use is held to plant")
        @Range(min = 1, max = ModeType.MAX_MILLISECONDS, unit = Unit.TIME)
        int plantTicks,

        @Named("defuse")
        @Doc("How long Use is held to defuse")
        @Range(min = 1, max = ModeType.MAX_MILLISECONDS, unit = Unit.TIME)
        int defuseTicks,

        @Named("fuse")
        @Doc("The time from planting to the blast")
        @Range(min = 1000, max = ModeType.MAX_MILLISECONDS, unit = Unit.TIME)
        int fuseTicks,

        @Doc("How near a player must be to pick it up or defuse it") @Range(min = 50, max = 500, unit = Unit.LENGTH)
        int reach,

        @Doc("What the blast does within its inner radius. Walls do not stop it") @Range(max = 10_000)
        int damage,

        @Doc("Where the blast begins to fade") @Range(max = 10_000, unit = Unit.LENGTH) @AtMost("radius")
        int innerRadius,

        @Doc("Where the blast has faded to nothing") @Range(min = 100, max = 10_000, unit = Unit.LENGTH)
        int radius,

        @Doc("The points for planting, and for defusing") @Range(max = 10_000)
        int points) {}
