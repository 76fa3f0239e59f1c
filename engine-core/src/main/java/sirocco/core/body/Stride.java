package sirocco.core.body;

import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/**
 * The steps of a steady pace. Logic counts footfalls and moves the hit shapes by them, and the drawn feet follow the same
 * curves. Directions are in the body's own frame: x to the right and z ahead. It is mutable, so that it can be reused.
 */
public final class Stride {
    /** The legs are still up to this speed. */
    public static final int STILL_SPEED = Fixed.centimetres(25);

    /** From the ankle to the point that a boot rolls over. */
    public static final int TOE = Fixed.millimetres(185);

    private static final int SHORTEST = Fixed.centimetres(55);

    /** A step is longer by the distance covered in these seconds at the present speed. */
    private static final int EXTRA_SECONDS = Fixed.ratio(210, 1000);

    /** The legs stride fully from the first speed, and a walk becomes a sprint between the other two. */
    private static final int STRIDING_SPEED = Fixed.centimetres(120);

    private static final int WALK_SPEED = Fixed.centimetres(150);
    private static final int SPRINT_SPEED = Fixed.centimetres(650);

    /** The farthest that the body travels over a planted foot, upright and crouched. Longer steps are part flight. */
    private static final int STANCE = Fixed.centimetres(84);

    private static final int CROUCHED_STANCE = Fixed.centimetres(56);

    /** Sideways, a stance is this much shorter, so that the feet do not cross. */
    private static final int SIDEWAYS_SHORTENING = percent(30);

    /** The most of its time that a foot spends on the ground. */
    private static final int MOST_DUTY = percent(58);

    /** Half the distance between the feet's tracks, and the share that a crouch or a sidestep adds. */
    private static final int TRACK = Fixed.millimetres(88);

    private static final int SPREAD = percent(70);

    /** How high a foot swings in a walk and in a sprint, and the share of the difference that is kept going backward. */
    private static final int WALKING_LIFT = Fixed.centimetres(6);

    private static final int SPRINTING_LIFT = Fixed.centimetres(40);
    private static final int BACKWARD_LIFT = percent(30);

    /** How far a sprinter's foot trails on after it leaves the ground, and reaches before it lands. */
    private static final int FOLLOW_THROUGH = percent(260);

    /** The feet's tracks are centred this far back: in a walk, and more in a sprint. */
    private static final int FEET_BEHIND = Fixed.millimetres(150);

    private static final int SPRINTING_BEHIND = Fixed.millimetres(190);

    /** A boot's tilt as it leaves the ground, as its heel lands, and as its toe lands going backward. */
    private static final int TOE_OFF = Angle.degrees(46);

    private static final int HEEL_STRIKE = Angle.degrees(16);
    private static final int TIPTOE = Angle.degrees(26);

    /** How much farther a sprinter's toe points as the heel kicks up. */
    private static final int KICK = Angle.degrees(62);

    /** Past this bearing the legs run backward. */
    private static final int BACKWARD = Angle.degrees(105);

    /** The hips turn this far toward the way that the body goes, within the limits to the left and the right. */
    private static final int HIP_TURN = percent(70);

    private static final int MOST_LEFT = Angle.degrees(-46);
    private static final int MOST_RIGHT = Angle.degrees(54);

    /** The unit direction of travel. */
    final Vec heading = new Vec();

    int speed;

    /** From 0, standing, to 1, striding. */
    public int moving;

    /** The angle by which the hips turn to the right. */
    public int hipTurn;

    /** The distance that the body travels over a planted foot, and the share of a foot's cycle that this takes. */
    public int stance;

    public int duty;

    /** How far to the hips' side each foot's track is, and how far behind the body its middle. */
    public int track;

    public int behind;

    /** From 0, walking, to 1, sprinting. */
    int running;

    /** The same, less as the way is less straight ahead. */
    private int driving;

    /** The cosine from where the hips face to the heading. */
    private int ahead;

    private int lift;

    /** The length of a step at a speed. */
    public static int length(int speed) {
        return SHORTEST + Fixed.mul(speed, EXTRA_SECONDS);
    }

    /** Becomes the stride of a posture's pace. */
    public Stride read(Posture posture) {
        speed = heading.set(posture.paceX, 0, posture.paceZ).length();
        moving = Fixed.mul(Fixed.eased(ramp(STILL_SPEED, STRIDING_SPEED, speed)), Fixed.ONE - posture.prone);
        running = ramp(WALK_SPEED, SPRINT_SPEED, speed);
        int bearing = speed == 0 ? 0 : Angle.between(posture.yaw, Angle.yawOf(posture.paceX, posture.paceZ));
        int offLine = Math.abs(bearing) > BACKWARD ? Angle.between(Angle.HALF, bearing) : bearing;
        hipTurn = Fixed.clamp(Fixed.mul(HIP_TURN, offLine), MOST_LEFT, MOST_RIGHT);
        heading.set(Angle.sin(bearing), 0, Angle.cos(bearing));
        ahead = Angle.cos(bearing - hipTurn);
        driving = Fixed.mul(running, Fixed.lerp(BACKWARD_LIFT, Fixed.ONE, (Fixed.ONE + heading.z) / 2));

        int sideways = Fixed.ONE - Fixed.mul(ahead, ahead);
        int longest = Fixed.mul(
                Fixed.lerp(STANCE, CROUCHED_STANCE, posture.crouch),
                Fixed.ONE - Fixed.mul(SIDEWAYS_SHORTENING, sideways));
        stance = Math.min(longest, Fixed.mul(MOST_DUTY, 2 * length(speed)));
        duty = Fixed.div(stance, 2 * length(speed));
        track = TRACK + Fixed.mul(TRACK, Fixed.mul(SPREAD, posture.crouch + sideways));
        behind = FEET_BEHIND + Fixed.mul(SPRINTING_BEHIND, Fixed.mul(running, heading.z));
        lift = Fixed.mul(Fixed.lerp(WALKING_LIFT, SPRINTING_LIFT, driving), Fixed.ONE - posture.crouch / 3);
        return this;
    }

    /** How far a foot has come, from 0 where it left the ground to 1 where it will land, at a share of its swing. */
    public int travel(int swung) {
        int wave = Fixed.mul(Fixed.mul(swung, Fixed.ONE - swung), Fixed.ONE - 2 * swung);
        return Fixed.eased(swung) - Fixed.mul(wave, Fixed.mul(FOLLOW_THROUGH, driving));
    }

    /** How high it is then: highest early, as a runner's heel is. */
    public int height(int swung) {
        return Fixed.mul(lift, Angle.sin(Fixed.mul(Angle.HALF, (2 * swung + Fixed.sqrt(swung)) / 3)));
    }

    /** The angle by which its toe points down about the ankle then, besides its tilt. */
    public int kick(int swung) {
        int kicked = Fixed.eased(ramp(0, percent(28), swung)) - Fixed.eased(ramp(percent(28), percent(80), swung));
        return Fixed.mul(Fixed.mul(KICK, kicked), Fixed.mul(driving, Math.max(0, ahead)));
    }

    /** How far its tilt has gone by then from that of leaving to that of landing. */
    public static int settling(int swung) {
        return Fixed.eased(ramp(percent(10), percent(90), swung));
    }

    /** The angle by which a boot's toe points down at a share of its time on the ground: heel, flat, then toe. */
    public int tilt(int stood) {
        if (ahead < 0) {
            return Fixed.mul(Fixed.mul(TIPTOE, -ahead), Fixed.ONE - Fixed.eased(ramp(0, percent(45), stood)));
        }
        int pushing = Fixed.mul(TOE_OFF, Fixed.eased(ramp(Fixed.HALF, Fixed.ONE, stood)));
        int landing = Fixed.mul(HEEL_STRIKE, Fixed.ONE - Fixed.eased(ramp(0, percent(22), stood)));
        return Fixed.mul(ahead, pushing - landing);
    }

    static int ramp(int from, int to, int value) {
        return Fixed.div(Fixed.clamp(value, from, to) - from, to - from);
    }

    static int percent(int percent) {
        return Fixed.ratio(percent, 100);
    }
}
