package sirocco.core.state;

/** A bullet in flight. */
public enum Bullet {
    /** The gun that fired it; zero in a free row. */
    WEAPON,
    OWNER,
    X,
    Y,
    Z,
    VELOCITY_X,
    VELOCITY_Y,
    VELOCITY_Z,
    /** The owner's shot count when it was fired. */
    SHOT,
    /** The owner's view lag when it was fired. */
    LAG,
    /** The length of its flight so far. */
    TRAVELLED,
    /** The fraction of its power that the things it passed through have left it. */
    POWER,
    /** A bit for each player whom it can no longer hit. */
    PASSED,
    /** A bit for each player to whom a pellet of its shot has given the weapon's {@code on_hit}. */
    AFFECTED
}
