package sirocco.core.state;

/** Who holds one of the level's objectives in domination. */
public enum Zone {
    /** The team that holds it, or -1. */
    OWNER,
    /** The team that is taking it, or -1. */
    TAKER,
    /** The fraction of the capture that is done, from 0 to Fixed.ONE. */
    PROGRESS,
    CONTESTED,
    /** The capture so far, exactly: in halves of what one player does in a tick. */
    EFFORT
}
