package sirocco.core.body;

import sirocco.core.math.Fixed;

/** The measures of a step. Logic counts footfalls and moves the hit shapes by them, and the feet are animated to match. */
public final class Stride {
    public static final int SHORTEST_CENTIMETRES = 55;

    /** A step is longer by the distance covered in this time at the present speed. */
    public static final int EXTRA_MILLISECONDS = 210;

    /** The farthest that the body travels over a planted foot, upright and crouched. Longer steps are part flight. */
    public static final int STANCE_CENTIMETRES = 80;

    public static final int CROUCHED_STANCE_CENTIMETRES = 56;

    /** Sideways, a stance is this much shorter, so that the feet do not cross. */
    public static final int SIDEWAYS_SHORTENING_PERCENT = 30;

    /** The most of its time that a foot spends on the ground. */
    public static final int DUTY_PERCENT = 58;

    /** Half the distance between the feet's tracks. */
    public static final int TRACK_MILLIMETRES = 95;

    /** How high a foot swings: in a walk, in a run, and in a run backward. */
    public static final int WALKING_LIFT_CENTIMETRES = 7;

    public static final int RUNNING_LIFT_CENTIMETRES = 27;
    public static final int BACKWARD_LIFT_CENTIMETRES = 14;

    /** Centimetres a second. The legs are still up to the first and stride fully from the second. */
    public static final int STILL_SPEED = 25;

    public static final int STRIDING_SPEED = 120;

    /** Centimetres a second. A walk becomes a run between these. */
    public static final int WALK_SPEED = 150;

    public static final int RUN_SPEED = 550;

    private Stride() {}

    /** The length of a step at a speed. */
    public static int length(int speed) {
        return Fixed.centimetres(SHORTEST_CENTIMETRES) + Fixed.mul(speed, Fixed.ratio(EXTRA_MILLISECONDS, 1000));
    }
}
