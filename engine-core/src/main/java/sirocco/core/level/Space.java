package sirocco.core.level;

/** The kinds of space in a level, as ears tell them apart. */
public enum Space {
    /** Under the sky with walls far away: a square, a yard, a roof. */
    OPEN,
    /** Between two rows of fronts. */
    STREET,
    /** Between close walls. */
    ALLEY,
    /** Roofed, but open at the ends or along a side. */
    PASSAGE,
    ROOM
}
