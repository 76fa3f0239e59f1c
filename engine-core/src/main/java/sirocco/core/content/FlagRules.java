package sirocco.core.content;

import sirocco.core.field.Doc;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;

/** The numbers of a mode in which each team brings the other's flag to its own base. */
@Noun("the flags' rules")
public record FlagRules(
        @Doc("How near a player must be to take or return a flag") @Range(min = 50, max = 500, unit = Unit.LENGTH)
        int reach,

        @Named("return")
        @Doc("How long a dropped flag lies before it goes home by itself")
        @Range(min = 1, max = ModeType.MAX_MILLISECONDS, unit = Unit.TIME)
        int returnTicks,

        @Doc("Whether a team captures only while its own flag is at home")
        boolean needsOwnFlag,

        @Doc("The points for a capture") @Range(max = 10_000)
        int capturePoints,

        @Doc("The points for returning a flag, and for killing its carrier") @Range(max = 10_000)
        int defencePoints) {}
