package sirocco.core.event;

import sirocco.core.math.Vec;

/** Something that is to happen to a player when this tick's effects settle. The actor is who caused it. */
public final class Effect extends MatchEvent {
    /** What it does. */
    public enum Kind {
        BUFF,
        ARMOUR,
        HEAL,
        DAMAGE
    }

    public Kind kind = Kind.DAMAGE;
    public int target;
    public Cause cause = Cause.BULLET;

    /** The id of the weapon, skill or buff behind the cause; for {@link Kind#BUFF}, of the buff to apply. */
    public int source;

    /** Points, or a buff's ticks. Damage is rolled from this to {@link #most}. */
    public int amount;

    public int most;

    /** In per cent. */
    public int critChance;

    public boolean headshot;

    /** Whether the bullet had passed through something. */
    public boolean pierced;

    /** The unit direction in which it pushes the target. */
    public final Vec direction = new Vec();
}
