package sirocco.core.state;

/** A player's life, and the stats snapshotted at the start of the tick. The {@code rules} subsystem writes it. */
public enum Vitals {
    HEALTH,
    ARMOUR,
    SHIELD,
    /** Lives begun. A change means that the player was moved, not that they travelled. */
    SPAWNS,
    DIED_AT,
    RESPAWN_AT,
    KILLER,
    PROTECTED_UNTIL,
    /** The factor that buffs put on speed, in Q16.16. */
    SPEED,
    STUNNED,
    SILENCED,
    /** How many of the player's buff rows, from the first, are in use. */
    BUFFS,
    /** The tick of the last hurt. */
    HURT_AT,
    /** A bit for each enemy who has hurt this player since they were last at full health. */
    ATTACKERS,
    /** Kills in this life. */
    STREAK,
    /** Events so far, which number the next one. */
    EVENTS,
    /** The tick on which this life began, where the tuning gives a time to refit in. */
    SPAWNED_AT,
    /** The tick on which sight is whole again after a flashbang. */
    BLIND_UNTIL,
    /** The tick on which a player who is down bleeds out; zero for one who is up, or dead. */
    BLEEDS_OUT_AT,
    /** Ticks of reviving that a player who is down has had, and one more than the slot of who gives it now. */
    REVIVE_TICKS,
    REVIVER,
    /** What this life adds to speed before any buff, in per cent. */
    PACE
}
