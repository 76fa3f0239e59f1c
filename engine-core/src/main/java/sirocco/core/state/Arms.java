package sirocco.core.state;

/** What a player carries and does with it. The {@code weapons} subsystem writes it. Fractions run from 0 to Fixed.ONE. */
public enum Arms {
    /** The gun in hand: a weapon with its attachments, which {@code Content.weapon} looks up. */
    WEAPON,
    /** Rounds in the weapon in hand, and spare ones for it. */
    MAGAZINE,
    RESERVE,
    STOWED_WEAPON,
    STOWED_MAGAZINE,
    STOWED_RESERVE,
    /** The ordinal of the {@link Activity} that the hands are busy with. */
    ACTIVITY,
    /** Ticks of the activity that have passed, and its whole length. */
    ACTIVITY_TICKS,
    ACTIVITY_LENGTH,
    /** The fraction of the way from the hip to the sights. */
    AIM,
    /** Angles added to the player's look, both for bullets and for the camera. */
    RECOIL_YAW,
    RECOIL_PITCH,
    /** The half-angle of the cone that the next bullet leaves in. */
    SPREAD,
    /** The fraction of full speed that the weapon, the sights and a cast leave; {@code player} reads it. */
    MOBILITY,
    /** Whether the hands rule out sprinting; {@code player} reads it. */
    BLOCKS_SPRINT,
    FRAGS,
    SMOKES,
    FIRST_SKILL,
    SECOND_SKILL,
    /** Ticks until each skill is ready. */
    FIRST_COOLDOWN,
    SECOND_COOLDOWN,
    /** The id of the skill being cast, or zero. */
    CASTING,
    /** The index of the cast's phase, and the ticks left of it. */
    PHASE,
    PHASE_TICKS,
    /** The casting spot, from which the skill's range is measured. */
    CAST_X,
    CAST_Y,
    CAST_Z,
    /** Where the cast is aimed. It is taken from the look as the cast begins and as each windup ends. */
    CAST_YAW,
    CAST_PITCH,
    /** The spot that a point cast is aimed at. */
    TARGET_X,
    TARGET_Y,
    TARGET_Z,
    /** Ticks until the gun can fire. */
    SHOT_WAIT,
    /** Ticks for which a press of the trigger that came too early is still wanted. */
    TRIGGER_BUFFER,
    /** Ticks until recoil and bloom begin to recover. */
    SETTLE_WAIT,
    /** The next shot's place in the recoil pattern. */
    BURST,
    /** The spread that recent shots have added. */
    BLOOM,
    /** Drawn at spawn. With the shot count it decides where in the cone each bullet goes. */
    SPREAD_KEY,
    /** The kind of {@link Grenade} in the hand while cooking or throwing. */
    HELD_GRENADE,
    /** The last of this player's shots that counted as a hit, so that pellets count once. */
    LAST_HIT,
    /** Events so far, which number the next ones. They outlast a life. */
    ACTIONS,
    IMPACTS,
    PHASES,
    GRENADE_EVENTS,
    FLASHBANGS,
    /** The position of each gun's fire selector, which {@code Weapon.mode} names. */
    SELECTOR,
    STOWED_SELECTOR,
    /** Whether each gun's chamber waits for a round: a bolt must be worked, and closing the gun takes longer. */
    SPENT_CASE,
    STOWED_SPENT_CASE,
    /** Shots of a burst that are still to come. */
    BURST_LEFT,
    /** One more than the row of the {@link DroppedGun} that {@code USE} would pick up, or zero. */
    GUN_IN_REACH
}
