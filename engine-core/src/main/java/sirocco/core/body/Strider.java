package sirocco.core.body;

import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/**
 * Moves the joints of a still posture to where a steady walk or run has them. It works in the body's own frame: x to the
 * right, y up and z ahead. The eye does not bob with the head, but stays well inside it.
 */
final class Strider {
    private static final int THIGH = Fixed.millimetres(430);
    private static final int SHIN = Fixed.millimetres(420);
    private static final int HIP_WIDTH = Fixed.millimetres(100);
    private static final int ANKLE_HEIGHT = Fixed.millimetres(90);

    /** From the ankle to the point that a boot rolls over. */
    private static final int TOE = Fixed.millimetres(185);

    /** A boot's tilt as it leaves the ground. */
    private static final int TOE_OFF = Angle.degrees(43);

    /** Going backward, a boot lands on its toe with this share of that tilt. */
    private static final int ON_TIPTOE = percent(60);

    /** From the ankle to the middle of the toe cap, and how steeply down that is. */
    private static final int BOOT = Fixed.millimetres(155);

    private static final int INSTEP = Angle.degrees(17);

    /** Past this bearing the legs run backward. */
    private static final int BACKWARD = Angle.degrees(105);

    /** The hips turn this far toward the way that the body goes, within the limits to the left and the right. */
    private static final int HIP_TURN = percent(70);

    private static final int MOST_LEFT = Angle.degrees(-46);
    private static final int MOST_RIGHT = Angle.degrees(54);

    /** How far a walker's hips sink, how much farther a runner's bounce, and how far a croucher's rise. */
    private static final int WALKING_SINK = Fixed.millimetres(27);

    private static final int RUNNING_BOUNCE = Fixed.millimetres(45);
    private static final int CROUCHED_RISE = Fixed.millimetres(90);

    /** How far a runner's hips trail, and a sprinter's shoulders lead. */
    private static final int HIPS_BEHIND = Fixed.millimetres(50);

    private static final int STOOP = Fixed.millimetres(45);

    /** The feet's tracks are centred this far back: in a walk, and more in a run and in a crouch. */
    private static final int FEET_BEHIND = Fixed.millimetres(50);

    private static final int RUNNING_BEHIND = Fixed.millimetres(100);
    private static final int CROUCHED_BEHIND = Fixed.millimetres(80);

    private final Vec heading = new Vec();
    private final Vec forward = new Vec();
    private final Vec middle = new Vec();
    private final Vec moved = new Vec();
    private final Vec line = new Vec();
    private final Vec bend = new Vec();
    private int speed;
    private int moving;
    private int running;
    private int ahead;
    private boolean backward;

    /** How far the toe of the last ankle placed points down. */
    private int tilt;

    /** Standing or not, the knees follow the hips halfway into a lean. */
    void move(HitShapes body, Posture posture) {
        int kneeShift = Fixed.mul(HitShapes.LEAN_SHIFT, posture.lean) / 2;
        body.joint(Joint.LEFT_KNEE).x += kneeShift;
        body.joint(Joint.RIGHT_KNEE).x += kneeShift;
        if (!readPace(posture)) {
            return;
        }
        int sink = sink(posture);
        moveHips(body, posture, sink);
        moveLeg(body, posture, -1, Joint.LEFT_HIP, Joint.LEFT_KNEE, Joint.LEFT_ANKLE, Joint.LEFT_TOE);
        moveLeg(body, posture, 1, Joint.RIGHT_HIP, Joint.RIGHT_KNEE, Joint.RIGHT_ANKLE, Joint.RIGHT_TOE);
        moveTrunk(body, posture, sink);
    }

    /** Says whether the legs stride at all. */
    private boolean readPace(Posture posture) {
        speed = heading.set(posture.paceX, 0, posture.paceZ).length();
        moving = Fixed.mul(Fixed.eased(pace(Stride.STILL_SPEED, Stride.STRIDING_SPEED)), Fixed.ONE - posture.prone);
        running = pace(Stride.WALK_SPEED, Stride.RUN_SPEED);
        int bearing = Angle.between(posture.yaw, Angle.yawOf(posture.paceX, posture.paceZ));
        backward = Math.abs(bearing) > BACKWARD;
        int turn = Fixed.mul(HIP_TURN, backward ? Angle.between(Angle.HALF, bearing) : bearing);
        turn = Fixed.clamp(turn, MOST_LEFT, MOST_RIGHT);
        heading.set(Angle.sin(bearing), 0, Angle.cos(bearing));
        forward.set(Angle.sin(turn), 0, Angle.cos(turn));
        ahead = Angle.cos(bearing - turn);
        return moving > 0;
    }

    /** A runner is lowest just after a foot lands. */
    private int sink(Posture posture) {
        int bounce = (Fixed.ONE + Angle.cos(Fixed.mul(Angle.TURN, posture.stride - percent(22)))) / 2;
        int sink = WALKING_SINK + Fixed.mul(RUNNING_BOUNCE, Fixed.mul(running, bounce));
        return Fixed.mul(moving, Fixed.mul(sink, Fixed.ONE - posture.crouch));
    }

    private void moveHips(HitShapes body, Posture posture, int sink) {
        Vec left = body.joint(Joint.LEFT_HIP);
        Vec right = body.joint(Joint.RIGHT_HIP);
        int up = Fixed.mul(moving, Fixed.mul(CROUCHED_RISE, posture.crouch)) - sink;
        moved.set(0, up, -Fixed.mul(HIPS_BEHIND, Fixed.mul(running, Fixed.ONE - posture.crouch)));
        body.joint(Joint.PELVIS).add(moved);
        middle.set(left.add(moved)).add(right.add(moved)).scale(Fixed.HALF);
        blend(left, aside(moved.set(middle), -HIP_WIDTH));
        blend(right, aside(moved.set(middle), HIP_WIDTH));
    }

    private void moveLeg(HitShapes body, Posture posture, int side, Joint hip, Joint knee, Joint ankle, Joint toe) {
        int cycle = (posture.stride + (side > 0 ? Fixed.ONE : 0)) / 2 % Fixed.ONE;
        blend(body.joint(ankle), ankle(posture, side, cycle));
        blend(body.joint(knee), knee(body.joint(hip), body.joint(ankle), side));
        moved.set(body.joint(ankle)).addScaled(forward, Fixed.mul(BOOT, Angle.cos(tilt + INSTEP)));
        moved.y -= Fixed.mul(BOOT, Angle.sin(tilt + INSTEP));
        blend(body.joint(toe), moved);
    }

    /** @param cycle from 0, as the foot lands, to 1, as it lands again */
    private Vec ankle(Posture posture, int side, int cycle) {
        int sideways = Fixed.ONE - Fixed.mul(ahead, ahead);
        int longest = Fixed.mul(
                between(Stride.STANCE_CENTIMETRES, Stride.CROUCHED_STANCE_CENTIMETRES, posture.crouch),
                Fixed.ONE - Fixed.mul(percent(Stride.SIDEWAYS_SHORTENING_PERCENT), sideways));
        int twoSteps = 2 * Stride.length(speed);
        int stance = Math.min(longest, Fixed.mul(percent(Stride.DUTY_PERCENT), twoSteps));
        int duty = Fixed.div(stance, twoSteps);
        int stood = ramp(0, duty, cycle);
        int swung = ramp(duty, Fixed.ONE, cycle);

        int highest = backward ? Stride.BACKWARD_LIFT_CENTIMETRES : Stride.RUNNING_LIFT_CENTIMETRES;
        int lift =
                Fixed.mul(between(Stride.WALKING_LIFT_CENTIMETRES, highest, running), Fixed.ONE - posture.crouch / 2);
        int early = (swung + Fixed.sqrt(swung)) / 2;
        int pushing =
                Fixed.eased(ramp(Fixed.HALF, Fixed.ONE, stood)) - Fixed.eased(ramp(percent(30), percent(95), swung));
        int landing = Fixed.eased(ramp(percent(30), percent(95), swung))
                + Fixed.ONE
                - Fixed.eased(ramp(0, percent(45), stood));
        int heel = Fixed.mul(ahead, backward ? -Fixed.mul(ON_TIPTOE, landing) : pushing);
        tilt = Fixed.mul(TOE_OFF, heel);

        int spread = Fixed.ONE + Fixed.mul(percent(60), posture.crouch + sideways);
        int behind = FEET_BEHIND + Fixed.mul(RUNNING_BEHIND, running) + Fixed.mul(CROUCHED_BEHIND, posture.crouch);
        int rolled = TOE - Fixed.mul(TOE, Angle.cos(tilt)) + Fixed.mul(ANKLE_HEIGHT, Angle.sin(tilt));
        int height = Fixed.mul(ANKLE_HEIGHT, Angle.cos(tilt))
                + Fixed.mul(TOE, Angle.sin(tilt))
                + Fixed.mul(lift, Angle.sin(Fixed.mul(Angle.HALF, early)));
        moved.set(0, height, 0)
                .addScaled(forward, rolled - behind)
                .addScaled(heading, Fixed.mul(stance, Fixed.HALF - stood + Fixed.eased(swung)));
        return aside(moved, side * Fixed.mul(Fixed.millimetres(Stride.TRACK_MILLIMETRES), spread));
    }

    /** The knee bends forward and a little outward, as far as the leg is short of straight. */
    private Vec knee(Vec hip, Vec ankle, int side) {
        int span = Fixed.clamp(line.set(ankle).subtract(hip).normalize(), HIP_WIDTH, THIGH + SHIN);
        int down = Fixed.div(Fixed.mul(THIGH, THIGH) - Fixed.mul(SHIN, SHIN) + Fixed.mul(span, span), 2 * span);
        int out = (int) Fixed.root(Math.max(0, (long) THIGH * THIGH - (long) down * down));
        aside(bend.set(forward), side * percent(12)).y = percent(25);
        bend.addScaled(line, -Fixed.narrow(bend.dot(line))).normalize();
        return moved.set(hip).addScaled(line, down).addScaled(bend, out);
    }

    /** The head and shoulders take half of the hips' sinking. A sprinter stoops, and carries the gun low across the chest. */
    private void moveTrunk(HitShapes body, Posture posture, int sink) {
        moved.set(0, -sink / 2, posture.sprinting ? STOOP : 0);
        body.joint(Joint.CHEST).addScaled(moved, percent(70));
        body.joint(Joint.HEAD).add(moved);
        body.joint(Joint.PACK).add(moved);
        Vec neck = body.joint(Joint.NECK).add(moved);
        for (int i = 0; i < Joint.SPRINTERS_ARMS.size(); i++) {
            Joint.Carried carried = Joint.SPRINTERS_ARMS.get(i);
            Vec joint = body.joint(carried.joint()).add(moved);
            if (posture.sprinting) {
                Joint.Place place = carried.place();
                blend(
                        joint,
                        middle.set(place.right(), place.up(), place.ahead()).add(neck));
            }
        }
    }

    /** Moves a point to the hips' right. */
    private Vec aside(Vec point, int distance) {
        return point.set(point.x + Fixed.mul(forward.z, distance), point.y, point.z - Fixed.mul(forward.x, distance));
    }

    /** Takes a joint toward its place in the stride, as far as the body is moving. */
    private void blend(Vec joint, Vec striding) {
        joint.addScaled(striding.subtract(joint), moving);
    }

    /** How far the speed is from one number of centimetres a second to another. */
    private int pace(int from, int to) {
        return ramp(Fixed.centimetres(from), Fixed.centimetres(to), speed);
    }

    private static int between(int fromCentimetres, int toCentimetres, int fraction) {
        return Fixed.lerp(Fixed.centimetres(fromCentimetres), Fixed.centimetres(toCentimetres), fraction);
    }

    private static int ramp(int from, int to, int value) {
        return Fixed.div(Fixed.clamp(value, from, to) - from, to - from);
    }

    private static int percent(int percent) {
        return Fixed.ratio(percent, 100);
    }
}
