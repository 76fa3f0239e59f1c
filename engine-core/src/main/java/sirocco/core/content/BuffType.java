package sirocco.core.content;

import static sirocco.core.field.Unit.PERCENT;
import static sirocco.core.field.Unit.TIME;

import java.util.Objects;
import sirocco.core.field.AtMost;
import sirocco.core.field.Chars;
import sirocco.core.field.Computed;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.When;

/** A lasting effect on a player. */
@Noun("a %s buff")
public record BuffType(
        @Doc("The id that skills apply it by") @Named("buff_id") @Range(min = 1, max = Integer.MAX_VALUE)
        int id,

        @Doc("What players see it called") @Chars(max = 32) @Computed
        String name,

        @Doc("What it does") @Named("type") Kind kind,

        @Doc("How long it lasts") @Named("duration") @Range(min = 1, max = 600_000, unit = TIME)
        int ticks,

        @Doc("The time between hurts")
        @Range(min = 1, max = 600_000, unit = TIME)
        @AtMost("duration")
        @When(key = "type", is = "damage_over_time")
        int period,

        @Doc("For each stack: per cent of speed, or the points of a shield or of a hurt")
        @Range(max = 1000)
        @When(
                key = "type",
                is = {"haste", "slow"},
                range = @Range(max = 100, unit = PERCENT))
        @When(
                key = "type",
                is = {"shield", "damage_over_time"})
        int amount,

        @Doc("What a second application does") @Default("refresh")
        Stacking stacking,

        @Doc("How many applications add up")
        @Range(min = 1, max = 20)
        @When(
                key = "stacking",
                is = {"stack", "extend"},
                orElse = "3",
                otherwise = "1")
        int maxStacks)
        implements Definition {

    public BuffType {
        name = Objects.requireNonNullElse(name, "Buff " + id);
    }

    /** What it does. */
    public enum Kind {
        HASTE,
        SLOW,
        /** No skills. */
        SILENCE,
        /** Takes damage in the player's place. */
        SHIELD,
        DAMAGE_OVER_TIME,
        /** No moving, shooting or casting. */
        STUN;

        public boolean harmful() {
            return this != HASTE && this != SHIELD;
        }
    }

    /** What happens when a player who has it is given it again. */
    public enum Stacking {
        /** Its time starts again. */
        REFRESH,
        /** Its time is added to what is left, up to {@code maxStacks} times its duration. */
        EXTEND,
        /** It grows by a stack, up to {@code maxStacks}, and its time starts again. */
        STACK,
        /** Nothing. */
        IGNORE
    }
}
