package sirocco.core.state;

/** Who holds a slot, and what they ask for. */
public enum Seat {
    PRESENT,
    BOT,
    TEAM,
    /** Whether the join named the team. Balancing leaves such a player where they are. */
    KEEPS_TEAM,
    INPUT,
    PREVIOUS_INPUT,
    /** Ticks by which the opponents on this player's screen trail the player. */
    VIEW_LAG,
    /** The next life's guns and skills. */
    NEXT_PRIMARY,
    NEXT_SECONDARY,
    NEXT_FIRST_SKILL,
    NEXT_SECOND_SKILL,
    /** For one of a wave's enemies, one more than the place of its kind in the mode's list; otherwise zero. */
    ENEMY,
    /** Whether the player's computer is still loading the match. They have no body until it is done. */
    LOADING
}
