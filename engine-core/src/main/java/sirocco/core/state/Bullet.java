package sirocco.core.state;

/** A bullet in flight. */
public enum Bullet {
    /** The id of the weapon that fired it; zero in a free row. */
    WEAPON,
    OWNER,
    X,
    Y,
    Z,
    VELOCITY_X,
    VELOCITY_Y,
    VELOCITY_Z
}
