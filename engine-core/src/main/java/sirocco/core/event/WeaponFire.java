package sirocco.core.event;

import sirocco.core.math.Vec;

/** A shot. Its point is the origin: the shooter's eye. */
public final class WeaponFire extends MatchEvent {
    /** The unit direction of the bullet, or of the first pellet. */
    public final Vec direction = new Vec();

    /** The gun, with its attachments. */
    public int weapon;

    /** Varies the flash and the sound. */
    public int seed;
}
