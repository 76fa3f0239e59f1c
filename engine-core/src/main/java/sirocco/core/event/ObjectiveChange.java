package sirocco.core.event;

/**
 * Something happened to a bomb or a flag. The actor is nobody when a timer did it, and the counter is made of the tick,
 * the row and the kind.
 */
public final class ObjectiveChange extends MatchEvent {
    /** What happened. */
    public enum Kind {
        TAKEN,
        DROPPED,
        RETURNED,
        CAPTURED,
        PLANTED,
        DEFUSED,
        EXPLODED
    }

    public Kind kind = Kind.TAKEN;

    /** The kind and the owner of its row among the state's objectives. */
    public int objectiveKind;

    public int owner;
}
