package sirocco.core.state;

/** Something that a mode has players fight over. The mode writes it, and the HUD, fx, audio and bots read it. */
public enum ObjectiveField {
    /** The team that holds a zone, defends a site, attacks with a bomb, or has a base and its flag; or {@link #NO_TEAM}. */
    OWNER,
    /** The team that is taking it or working on it, or {@link #NO_TEAM}. */
    TAKER,
    /** The fraction of the taking, planting, defusing or putting down that is done, from 0 to Fixed.ONE. */
    PROGRESS,
    CONTESTED,
    /** The taking so far, exactly, in a unit of the mode's own. */
    EFFORT,
    /** {@link #FREE}, {@link #ZONE} or another of the constants below. Free rows come after all the others. */
    KIND,
    /** The middle of its floor; while it is carried, its carrier's feet. */
    X,
    Y,
    Z,
    /** How near a player must be to work on it or pick it up. */
    RADIUS,
    /** The slot of the player who carries it, or nobody. */
    CARRIER,
    /** The tick on which a planted bomb goes off or a dropped flag goes home, or zero. */
    TIMER,
    /** For a bomb or a flag. Read it through {@link ObjectiveState#of}. */
    STATE,
    /** The tick on which it entered its state. */
    SINCE,
    /** The row of a flag's base, or of the site that a bomb is planted at; otherwise {@link #NO_ROW}. */
    PLACE,
    /** The slot of the player who holds Use at it, or nobody. */
    WORKER,
    /** How long Use must be held: at a site to plant, and at a planted bomb to defuse. Zero where it does nothing. */
    WORK_TICKS,
    /** Whoever put it down or planted it, or nobody. They must step away before they can pick it up again. */
    LAST_CARRIER,
    /** The way that it faces. */
    YAW;

    public static final int NO_TEAM = -1;

    public static final int NO_ROW = -1;
    public static final int FREE = 0;

    /** Ground that a team takes by standing on it. */
    public static final int ZONE = 1;

    /** Ground on which a bomb's carrier plants it. The sites are the first rows, in the order of the level's markers. */
    public static final int SITE = 2;

    /** Only its owners pick it up, by touch. Once it is planted, only the other team works on it. */
    public static final int BOMB = 3;

    /** Where a team's flag stands, and where that team brings the other's. */
    public static final int BASE = 4;

    /** The other team takes it by touch. Its owners send it home by touch, once it is dropped. */
    public static final int FLAG = 5;

    /** Where defenders buy. It is open while its timer runs, and the next wave comes when that runs out. */
    public static final int SHOP = 8;
}
