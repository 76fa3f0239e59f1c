package sirocco.core.event;

import sirocco.core.math.Vec;

/** Something that is to happen to a player when this tick's effects settle. The actor is who caused it. */
public final class Effect extends MatchEvent {
    /** What it does, in order of priority. Damage comes first, so it meets the buffs that the tick began with. */
    public enum Kind {
        DAMAGE,
        HEAL,
        ARMOUR,
        /** A buff's time is up. */
        EXPIRY,
        BUFF,
        /** A flashbang; the amount is ticks. */
        BLIND
    }

    public Kind kind = Kind.DAMAGE;
    public int target;
    public Cause cause = Cause.BULLET;

    /** The id of the weapon, skill or buff behind the cause; or of the buff that is applied or expires. */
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

    /** Becomes a plain effect of a fixed amount, with no direction. */
    public Effect of(Kind newKind, int from, int on, Cause newCause, int newSource, int newAmount) {
        kind = newKind;
        actor = from;
        target = on;
        cause = newCause;
        source = newSource;
        amount = newAmount;
        most = newAmount;
        critChance = 0;
        headshot = false;
        pierced = false;
        direction.set(0, 0, 0);
        return this;
    }

    public void copyFrom(Effect other) {
        of(other.kind, other.actor, other.target, other.cause, other.source, other.amount);
        most = other.most;
        critChance = other.critChance;
        headshot = other.headshot;
        pierced = other.pierced;
        point.set(other.point);
        direction.set(other.direction);
    }
}
