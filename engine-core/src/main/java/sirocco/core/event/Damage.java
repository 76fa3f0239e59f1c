package sirocco.core.event;

import sirocco.core.math.Vec;

/** Damage that has settled. The actor is the attacker, who is the victim too after a fall. */
public final class Damage extends MatchEvent {
    /** The points at which a flinch or a fall is shown at its hardest. */
    public static final int HEAVIEST_BLOW = 100;

    public int victim;
    public int amount;
    public boolean headshot;
    public boolean killed;
    public Cause cause = Cause.BULLET;

    /** The id of the weapon, skill or buff behind the cause. */
    public int source;

    /** The unit direction in which it pushed the victim. */
    public final Vec direction = new Vec();

    /** The points that shields and armour took, besides the amount. */
    public int absorbed;

    public boolean critical;

    /** Whether the bullet had passed through something. */
    public boolean pierced;

    /** For a kill, a bit for each slot that earned an assist. */
    public int assists;
}
