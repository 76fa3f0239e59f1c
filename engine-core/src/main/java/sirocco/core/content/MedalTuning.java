package sirocco.core.content;

import static sirocco.core.field.Unit.LENGTH;
import static sirocco.core.field.Unit.PERCENT;
import static sirocco.core.field.Unit.TIME;

import sirocco.core.field.AtMost;
import sirocco.core.field.Doc;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;

/** What a kill must be to earn each medal that has a threshold. */
@Noun("medals")
public record MedalTuning(
        @Doc("Whether medals are given at all") boolean awarded,

        @Doc("The longest time between two kills of a double, triple or multi kill")
        @Named("quick_kill")
        @Range(min = 1, max = 60_000, unit = TIME)
        int quickKillTicks,

        @Doc("Kills in one life for a killing spree. Ending one is a shutdown")
        @Range(min = 2, max = 1000)
        @AtMost("rampage")
        int killingSpree,

        @Doc("Kills in one life for a rampage") @Range(min = 2, max = 1000) @AtMost("unstoppable")
        int rampage,

        @Doc("Kills in one life to be unstoppable") @Range(min = 2, max = 1000)
        int unstoppable,

        @Doc("The least distance of a long shot") @Range(min = 100, max = 20_000, unit = LENGTH)
        int longShot,

        @Doc("How soon after a team-mate's death their killer must fall, for an avenger")
        @Named("avenger")
        @Range(min = 1, max = 60_000, unit = TIME)
        int avengerTicks,

        @Doc("The most health that the killer has left in a close call") @Range(max = 100, unit = PERCENT)
        int closeCall) {}
