package sirocco.core.state;

/** A body as it stood on a past tick, packed small, for lag compensation. */
public enum Pose {
    PLACE,
    STANCE,
    LEGS
}
