package sirocco.core.state;

/** Something that a mode has players fight over. The mode writes it, and the HUD, fx, audio and bots read it. */
public enum ObjectiveField {
    /** The team that holds it, or {@link #NO_TEAM}. */
    OWNER,
    /** The team that is taking it, or {@link #NO_TEAM}. */
    TAKER,
    /** The fraction of the taking that is done, from 0 to Fixed.ONE. */
    PROGRESS,
    CONTESTED,
    /** The taking so far, exactly, in a unit of the mode's own. */
    EFFORT,
    /** {@link #FREE} or {@link #ZONE}. Free rows come after all the others. */
    KIND,
    /** The middle of its floor. */
    X,
    Y,
    Z,
    /** How near a player must be to work on it. */
    RADIUS,
    /** The slot of the player who carries it, or nobody. */
    CARRIER,
    /** The tick on which its timer runs out, or zero if none is running. */
    TIMER;

    public static final int NO_TEAM = -1;

    public static final int FREE = 0;

    /** Ground that a team takes by standing on it. */
    public static final int ZONE = 1;

    /** Where defenders buy. It is open while its timer runs, and the next wave comes when that runs out. */
    public static final int SHOP = 8;
}
