package sirocco.core.content;

/**
 * A lasting effect on a player.
 *
 * @param period ticks between the hurts of damage over time
 * @param amount for each stack: per cent of speed for haste and slow, points for a shield or for each hurt
 */
public record BuffType(
        int id, String name, Kind kind, int ticks, int period, int amount, Stacking stacking, int maxStacks)
        implements Definition {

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
