package sirocco.core.state;

/** What a player carries and does with it. The {@code weapons} subsystem writes it. Fractions run from 0 to Fixed.ONE. */
public enum Arms {
    /** The id of the weapon in hand. */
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
    CASTING
}
