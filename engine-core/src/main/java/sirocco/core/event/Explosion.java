package sirocco.core.event;

/** A grenade or a rocket went off. */
public final class Explosion extends MatchEvent {
    /** What went off. */
    public enum Kind {
        /** A frag or a rocket. */
        BLAST,
        SMOKE,
        FLASH
    }

    public Kind kind = Kind.BLAST;
    public int radius;

    /** A blast does these points within the inner radius, and falls evenly to nothing at the outer. */
    public int damage;

    public int innerRadius;

    /** The gun that fired it, or zero. */
    public int weapon;
}
