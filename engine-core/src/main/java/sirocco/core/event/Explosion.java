package sirocco.core.event;

import sirocco.core.math.Fixed;

/** A grenade, a rocket, a barrel or a car went off. The actor of a barrel or a car may be nobody. */
public final class Explosion extends MatchEvent {
    /** What went off. */
    public enum Kind {
        /** A frag, a rocket, a barrel or a car. */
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

    /** The points that a blast does at a distance, in the open. */
    public int damageAt(int distance) {
        return fading(damage, distance, innerRadius, radius);
    }

    /** All of an amount within the inner radius, and from there less and less. */
    public static int fading(int amount, int distance, int innerRadius, int radius) {
        if (distance <= innerRadius) {
            return amount;
        }
        return distance >= radius ? 0 : Fixed.mul(amount, Fixed.div(radius - distance, radius - innerRadius));
    }
}
