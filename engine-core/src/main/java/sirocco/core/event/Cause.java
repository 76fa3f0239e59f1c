package sirocco.core.event;

/** What hurt a player. */
public enum Cause {
    BULLET,
    MELEE,
    GRENADE,
    SKILL,
    BUFF,
    FALL,
    /** A barrel or a car that exploded. */
    FIXTURE,
    BOMB,
    /** Nobody revived a player who was down. */
    BLEEDING
}
