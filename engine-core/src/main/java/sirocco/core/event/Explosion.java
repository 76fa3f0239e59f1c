package sirocco.core.event;

/** A grenade went off. */
public final class Explosion extends MatchEvent {
    public int radius;

    /** Whether it began a cloud of smoke rather than a blast. */
    public boolean smoke;
}
