package sirocco.core.body;

import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;

/** The upright capsule that a player moves in. */
public final class Build {
    public static final int RADIUS = Fixed.centimetres(32);
    public static final int STANDING_HEIGHT = Fixed.centimetres(178);
    public static final int CROUCHED_HEIGHT = Fixed.centimetres(112);

    /** The highest edge that a player walks up without jumping. */
    public static final int STEP_HEIGHT = Fixed.centimetres(42);

    /** The least upward part of a normal that can be stood on: a slope of 46 degrees. */
    public static final int WALKABLE_NORMAL = Angle.cos(Angle.degrees(46));

    private Build() {}

    public static int height(int crouch) {
        return Fixed.lerp(STANDING_HEIGHT, CROUCHED_HEIGHT, crouch);
    }
}
