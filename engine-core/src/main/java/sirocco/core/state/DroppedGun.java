package sirocco.core.state;

/** A gun that lies on the ground. The {@code weapons} subsystem writes it. */
public enum DroppedGun {
    /** The gun, with its attachments; zero in a free row. */
    WEAPON,
    MAGAZINE,
    RESERVE,
    /** The spot on the ground, and the way that the muzzle points. */
    X,
    Y,
    Z,
    YAW,
    /** Who let go of it, and on which tick. */
    OWNER,
    DROPPED_AT
}
