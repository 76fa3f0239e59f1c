package sirocco.core.input;

/** What a ping tells a team. */
public enum PingKind {
    /** Look over there. */
    LOOK,
    /** An enemy is there. Logic makes it of a {@link #LOOK} that points at one. */
    ENEMY,
    /** Go there. */
    GO,
    /** Follow me. */
    FOLLOW,
    /** Hold where I stand. */
    HOLD,
    /** A bot's answer: it will do as it was told. */
    ROGER;

    /** Whether a person may send it. */
    public boolean isSentByPeople() {
        return this != ENEMY && this != ROGER;
    }

    /** Whether it only draws attention to a place, and tells nobody what to do there. */
    public boolean isSighting() {
        return this == LOOK || this == ENEMY;
    }

    /** Whether it is about what the player looks at, rather than where they stand. */
    public boolean points() {
        return this == LOOK || this == ENEMY || this == GO;
    }
}
