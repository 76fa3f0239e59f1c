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
    /** The fraction of a mantle that is done; zero when there is none. */
    MANTLE,
    /** Footsteps taken, with the fraction of the current stride. */
    STRIDE,
    /** A skill's dash: while ticks are left the player moves at this velocity. {@code weapons} starts it. */
    DASH_TICKS,
    DASH_X,
    DASH_Z
}
