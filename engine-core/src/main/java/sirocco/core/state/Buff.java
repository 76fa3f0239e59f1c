package sirocco.core.state;

/** One buff on one player. */
public enum Buff {
    /** The buff's id; zero in a free row. */
    ID,
    SOURCE,
    ENDS_AT,
    STACKS,
    STARTED_AT,
    /** The points that a shield has left. */
    POINTS
}
