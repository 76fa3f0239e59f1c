package sirocco.core.body;

import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.state.Body;
import sirocco.core.state.Row;

/** The upright capsule that a player moves in. */
public final class BodyCapsule {
    public static final int RADIUS = Fixed.centimetres(32);
    public static final int STANDING_HEIGHT = Fixed.centimetres(178);
    public static final int CROUCHED_HEIGHT = Fixed.centimetres(112);
    public static final int PRONE_HEIGHT = Fixed.centimetres(66);

    /** The capsule of a prone player is round the head and chest. The boots reach this far behind its middle. */
    public static final int PRONE_LENGTH = Fixed.centimetres(150);

    /** The height from which sight is judged at a place where nobody need be standing. A player's own eye is posed. */
    public static final int EYE_HEIGHT = Fixed.centimetres(160);

    /** The highest edge that a player walks up without jumping. */
    public static final int STEP_HEIGHT = Fixed.centimetres(42);

    /** The least upward part of a normal that can be stood on: a slope of 46 degrees. */
    public static final int WALKABLE_NORMAL = Angle.cos(Angle.degrees(46));

    /** The highest ledge that a player climbs, measured from the ground that they last stood on. */
    public static final int MANTLE_HEIGHT = Fixed.centimetres(170);

    /** Metres a second squared, for all that players throw, and for the drops that bots risk. Players fall by the tuning. */
    public static final int GRAVITY = Fixed.of(20);

    /** The fastest fall, in metres a second, in which a ledge can be caught: a drop of 3.9 m. Bots risk no more. */
    public static final int SAFE_LANDING = Fixed.centimetres(1250);

    private BodyCapsule() {}

    public static int height(Row<Body> body) {
        return height(body.get(Body.CROUCH), body.get(Body.PRONE));
    }

    public static int height(int crouch, int prone) {
        return Fixed.lerp(Fixed.lerp(STANDING_HEIGHT, CROUCHED_HEIGHT, crouch), PRONE_HEIGHT, prone);
    }
}
