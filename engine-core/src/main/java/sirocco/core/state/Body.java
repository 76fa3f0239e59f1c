package sirocco.core.state;

/** A player's place, motion and stance. The {@code player} subsystem writes it. Fractions run from 0 to Fixed.ONE. */
public enum Body {
    X,
    Y,
    Z,
    VELOCITY_X,
    VELOCITY_Y,
    VELOCITY_Z,
    EYE_X,
    EYE_Y,
    EYE_Z,
    /** Where the player looks, before recoil. */
    YAW,
    PITCH,
    GROUNDED,
    /** The fraction of the way from standing to crouched. */
    CROUCH,
    /** From -ONE, fully left, to ONE, fully right. */
    LEAN,
    SPRINTING,
    /** Ticks of sliding that are left. */
    SLIDE_TICKS,
    /** The fraction of the way into the sliding posture. */
    SLIDE,
    /** The fraction of a mantle that is done; zero when there is none. */
    MANTLE,
    /** Footsteps taken, with the fraction of the current stride. */
    STRIDE,
    /** A skill's dash: while ticks are left the player moves at this velocity. {@code weapons} starts it. */
    DASH_TICKS,
    DASH_X,
    DASH_Z,
    /** The ordinal of the surface last stood on. */
    SURFACE,
    /** Ticks for which a jump that was asked for in the air is still wanted. */
    JUMP_BUFFER,
    /** Ticks for which a player who has walked off an edge may still jump. */
    EDGE_GRACE,
    /** Ticks for which a landing still slows the player. */
    STAGGER,
    /** Ticks until the next slide may begin. */
    SLIDE_COOLDOWN,
    /** Where a mantle began, and the spot on the ledge where it ends. */
    MANTLE_FROM_Y,
    MANTLE_TO_X,
    MANTLE_TO_Y,
    MANTLE_TO_Z,
    /** How far the eye trails the feet, upward, after a step up or down. */
    STEP_LAG,
    /** The height of the ground last stood on. */
    GROUND_Y,
    /** Whether the player has asked to lie down, and not yet to get up. */
    LYING,
    /** The fraction of the way from crouched to prone. */
    PRONE,
    /** How far above the chest's ground a prone player's boots rest; negative downhill. */
    BOOTS_HEIGHT,
    /** Ticks for which another press of sprint is a second tap. */
    SPRINT_TAP,
    /** Ticks of tactical sprint that are left, and ticks until the next may begin. */
    TACTICAL_TICKS,
    TACTICAL_REST
}
