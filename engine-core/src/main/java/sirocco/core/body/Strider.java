package sirocco.core.body;

import static sirocco.core.body.Stride.percent;
import static sirocco.core.body.Stride.ramp;

import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/**
 * Moves the joints of a stiff posture to where a fighter's stance or a steady {@link Stride} has them. It works in the
 * body's own frame: x to the right, y up and z ahead. The eye does not move with the head, but stays well inside it, so
 * the body leans by leaving its hips behind.
 */
final class Strider {
    private static final int THIGH = Fixed.millimetres(430);
    private static final int SHIN = Fixed.millimetres(420);
    private static final int HIP_WIDTH = Fixed.millimetres(100);
    private static final int ANKLE_HEIGHT = Fixed.millimetres(90);

    /** From the ankle to the middle of the toe cap, and how steeply down that is. */
    private static final int BOOT = Fixed.millimetres(155);

    private static final int INSTEP = Angle.degrees(17);

    /** In a fighter's stance: how far back the feet, hips and neck are, and how far the hips and neck sink. */
    private static final int FEET_BACK = Fixed.millimetres(105);

    private static final int HIPS_BACK = Fixed.millimetres(100);
    private static final int NECK_BACK = Fixed.millimetres(24);
    private static final int HIPS_DOWN = Fixed.millimetres(24);
    private static final int NECK_DOWN = Fixed.millimetres(18);

    /** How far a knee points to the side for each length that it points ahead: in a stride, and over the rear foot. */
    private static final int KNEE_OUT = percent(12);

    private static final int REAR_KNEE_OUT = percent(55);

    /** How much lower someone on the move carries their hands. */
    private static final int HANDS_DOWN = Fixed.millimetres(50);

    /** How much lower a sprinter's hips are over a planted foot, how much higher in flight, and a croucher's rise. */
    private static final int BOUNCE_DOWN = Fixed.millimetres(30);

    private static final int BOUNCE_UP = Fixed.millimetres(10);
    private static final int CROUCHED_RISE = Fixed.millimetres(90);

    /** A crouch rounds the back, which takes the foot of the trunk this share of the way to the chest. */
    private static final int TUCKED_SEAT = percent(10);

    /** For each metre a second: how far the hips trail, and the head leads. */
    private static final int TRAILING = Fixed.millimetres(15);

    private static final int LEADING = Fixed.millimetres(5);

    /** How far a sprinter's lean brings the neck down. */
    private static final int STOOP = Fixed.millimetres(18);

    private final Stride stride = new Stride();
    private final Vec forward = new Vec();
    private final Vec middle = new Vec();
    private final Vec moved = new Vec();
    private final Vec line = new Vec();
    private final Vec bend = new Vec();

    /** How far the toe of the last ankle placed points down. */
    private int tilt;

    void move(HitShapes body, Posture posture) {
        stride.read(posture);
        forward.set(Angle.sin(stride.hipTurn), 0, Angle.cos(stride.hipTurn));
        int upright = Fixed.ONE - Math.max(posture.crouch, Math.max(posture.slide, posture.prone));
        brace(body, posture, upright);
        moveTrunk(body, posture, upright);
        bendKnee(body, -1, Joint.LEFT_HIP, Joint.LEFT_KNEE, Joint.LEFT_ANKLE, upright);
        bendKnee(body, 1, Joint.RIGHT_HIP, Joint.RIGHT_KNEE, Joint.RIGHT_ANKLE, upright);
        if (stride.moving > 0) {
            squareHips(body);
            moveLeg(body, posture, -1, Joint.LEFT_HIP, Joint.LEFT_KNEE, Joint.LEFT_ANKLE, Joint.LEFT_TOE);
            moveLeg(body, posture, 1, Joint.RIGHT_HIP, Joint.RIGHT_KNEE, Joint.RIGHT_ANKLE, Joint.RIGHT_TOE);
        }
    }

    /** Sets the feet back under the hips. The knees follow the hips halfway into a lean. */
    private static void brace(HitShapes body, Posture posture, int upright) {
        int kneeShift = Fixed.mul(HitShapes.LEAN_SHIFT, posture.lean) / 2;
        body.joint(Joint.LEFT_KNEE).x += kneeShift;
        body.joint(Joint.RIGHT_KNEE).x += kneeShift;
        for (int i = 0; i < Joint.OF_LEGS.size(); i++) {
            body.joint(Joint.OF_LEGS.get(i)).z -= Fixed.mul(FEET_BACK, upright);
        }
    }

    /** A runner is lowest just after a foot lands. A sprinter carries the gun low across the chest. */
    private void moveTrunk(HitShapes body, Posture posture, int upright) {
        int low = (Fixed.ONE + Angle.cos(Fixed.mul(Angle.TURN, posture.stride - percent(22)))) / 2;
        int bounce = Fixed.mul(stride.running, Fixed.lerp(BOUNCE_UP, -BOUNCE_DOWN, low));
        Vec hips = middle.set(0, bounce - HIPS_DOWN, -HIPS_BACK)
                .addScaled(stride.heading, -Fixed.mul(TRAILING, stride.speed))
                .scale(upright);
        hips.y += Fixed.mul(stride.moving, Fixed.mul(CROUCHED_RISE, posture.crouch));
        line.set(body.joint(Joint.CHEST)).subtract(body.joint(Joint.PELVIS));
        body.joint(Joint.PELVIS).add(hips).addScaled(line, Fixed.mul(TUCKED_SEAT, posture.crouch));
        body.joint(Joint.LEFT_HIP).add(hips);
        body.joint(Joint.RIGHT_HIP).add(hips);

        int drop = bounce * 2 / 3 - Fixed.mul(STOOP, stride.running);
        int lead = Fixed.mul(LEADING, stride.speed);
        body.joint(Joint.HEAD).addScaled(line.set(0, drop - NECK_DOWN / 2, 0).addScaled(stride.heading, lead), upright);
        moved.set(0, drop - NECK_DOWN, -NECK_BACK)
                .addScaled(stride.heading, lead / 3)
                .scale(upright);
        body.joint(Joint.CHEST).addScaled(moved, percent(67)).addScaled(hips, percent(33));
        body.joint(Joint.PACK).addScaled(moved, percent(75)).addScaled(hips, percent(25));
        Vec neck = body.joint(Joint.NECK).add(moved);
        body.joint(Joint.LEFT_HAND).y -= Fixed.mul(HANDS_DOWN, stride.moving);
        body.joint(Joint.RIGHT_HAND).y -= Fixed.mul(HANDS_DOWN, stride.moving);
        for (int i = 0; i < Joint.SPRINTERS_ARMS.size(); i++) {
            Joint.Carried carried = Joint.SPRINTERS_ARMS.get(i);
            Vec joint = body.joint(carried.joint()).add(moved);
            if (posture.sprinting) {
                Joint.Place place = carried.place();
                blend(joint, line.set(place.right(), place.up(), place.ahead()).add(neck));
            }
        }
    }

    private void bendKnee(HitShapes body, int side, Joint hip, Joint knee, Joint ankle, int upright) {
        Vec bent = knee(body.joint(hip), body.joint(ankle), side > 0 ? REAR_KNEE_OUT : 0);
        body.joint(knee).addScaled(bent.subtract(body.joint(knee)), upright);
    }

    private void squareHips(HitShapes body) {
        Vec left = body.joint(Joint.LEFT_HIP);
        Vec right = body.joint(Joint.RIGHT_HIP);
        middle.set(left).add(right).scale(Fixed.HALF);
        blend(left, aside(moved.set(middle), -HIP_WIDTH));
        blend(right, aside(moved.set(middle), HIP_WIDTH));
    }

    private void moveLeg(HitShapes body, Posture posture, int side, Joint hip, Joint knee, Joint ankle, Joint toe) {
        int cycle = (posture.stride + (side > 0 ? Fixed.ONE : 0)) / 2 % Fixed.ONE;
        blend(body.joint(ankle), ankle(side, cycle));
        blend(body.joint(knee), knee(body.joint(hip), body.joint(ankle), side * KNEE_OUT));
        moved.set(body.joint(ankle)).addScaled(forward, Fixed.mul(BOOT, Angle.cos(tilt + INSTEP)));
        moved.y -= Fixed.mul(BOOT, Angle.sin(tilt + INSTEP));
        blend(body.joint(toe), moved);
    }

    /** @param cycle from 0, as the foot lands, to 1, as it lands again */
    private Vec ankle(int side, int cycle) {
        int stood = ramp(0, stride.duty, cycle);
        int swung = ramp(stride.duty, Fixed.ONE, cycle);
        tilt = Fixed.lerp(stride.tilt(stood), stride.tilt(0), Stride.settling(swung));
        int sin = Angle.sin(Math.max(0, tilt));
        int cos = Angle.cos(Math.max(0, tilt));
        int rolled = Stride.TOE - Fixed.mul(Stride.TOE, cos) + Fixed.mul(ANKLE_HEIGHT, sin);
        int height = Fixed.mul(ANKLE_HEIGHT, cos) + Fixed.mul(Stride.TOE, sin) + stride.height(swung);
        tilt += stride.kick(swung);
        moved.set(0, height, -stride.behind)
                .addScaled(forward, rolled)
                .addScaled(stride.heading, Fixed.mul(stride.stance, Fixed.HALF - stood + stride.travel(swung)));
        return aside(moved, side * stride.track);
    }

    /** The knee bends forward and a little outward, as far as the leg is short of straight. */
    private Vec knee(Vec hip, Vec ankle, int outward) {
        int span = Fixed.clamp(line.set(ankle).subtract(hip).normalize(), HIP_WIDTH, THIGH + SHIN);
        int down = Fixed.div(Fixed.mul(THIGH, THIGH) - Fixed.mul(SHIN, SHIN) + Fixed.mul(span, span), 2 * span);
        int out = (int) Fixed.root(Math.max(0, (long) THIGH * THIGH - (long) down * down));
        aside(bend.set(forward), outward);
        bend.addScaled(line, -Fixed.narrow(bend.dot(line))).normalize();
        return moved.set(hip).addScaled(line, down).addScaled(bend, out);
    }

    /** Moves a point to the hips' right. */
    private Vec aside(Vec point, int distance) {
        return point.set(point.x + Fixed.mul(forward.z, distance), point.y, point.z - Fixed.mul(forward.x, distance));
    }

    /** Takes a joint toward its place in the stride, as far as the body is moving. */
    private void blend(Vec joint, Vec striding) {
        joint.addScaled(striding.subtract(joint), stride.moving);
    }
}
