package sirocco.core.body;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.BodyRay.Part;

/** A posed soldier: where each {@link Joint} is, and the capsules between them that shots can hit. */
public final class HitShapes {
    /** A capsule between two joints. */
    public record Bone(Joint from, Joint to, int radius, Part part) {}

    private static final List<Bone> BONES = List.of(
            bone(Joint.HEAD, Joint.HEAD, 125, Part.HEAD),
            bone(Joint.CHEST, Joint.NECK, 112, Part.BODY),
            bone(Joint.PELVIS, Joint.CHEST, 164, Part.BODY),
            bone(Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER, 58, Part.BODY),
            bone(Joint.LEFT_SHOULDER, Joint.LEFT_ELBOW, 60, Part.LIMB),
            bone(Joint.LEFT_ELBOW, Joint.LEFT_HAND, 45, Part.LIMB),
            bone(Joint.RIGHT_SHOULDER, Joint.RIGHT_ELBOW, 60, Part.LIMB),
            bone(Joint.RIGHT_ELBOW, Joint.RIGHT_HAND, 45, Part.LIMB),
            bone(Joint.LEFT_HIP, Joint.LEFT_KNEE, 92, Part.LIMB),
            bone(Joint.LEFT_KNEE, Joint.LEFT_ANKLE, 72, Part.LIMB),
            bone(Joint.RIGHT_HIP, Joint.RIGHT_KNEE, 92, Part.LIMB),
            bone(Joint.RIGHT_KNEE, Joint.RIGHT_ANKLE, 72, Part.LIMB),
            bone(Joint.LEFT_ANKLE, Joint.LEFT_TOE, 54, Part.LIMB),
            bone(Joint.RIGHT_ANKLE, Joint.RIGHT_TOE, 54, Part.LIMB),
            bone(Joint.CHEST, Joint.PACK, 108, Part.BODY));

    /** The capsules of {@link #stiff} shapes. */
    private static final List<Bone> STOUT_BONES = List.of(
            bone(Joint.HEAD, Joint.HEAD, 125, Part.HEAD),
            bone(Joint.CHEST, Joint.NECK, 75, Part.BODY),
            bone(Joint.PELVIS, Joint.CHEST, 185, Part.BODY),
            bone(Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER, 85, Part.BODY),
            bone(Joint.LEFT_SHOULDER, Joint.LEFT_ELBOW, 65, Part.LIMB),
            bone(Joint.LEFT_ELBOW, Joint.LEFT_HAND, 55, Part.LIMB),
            bone(Joint.RIGHT_SHOULDER, Joint.RIGHT_ELBOW, 65, Part.LIMB),
            bone(Joint.RIGHT_ELBOW, Joint.RIGHT_HAND, 55, Part.LIMB),
            bone(Joint.LEFT_HIP, Joint.LEFT_KNEE, 105, Part.LIMB),
            bone(Joint.LEFT_KNEE, Joint.LEFT_ANKLE, 85, Part.LIMB),
            bone(Joint.RIGHT_HIP, Joint.RIGHT_KNEE, 105, Part.LIMB),
            bone(Joint.RIGHT_KNEE, Joint.RIGHT_ANKLE, 85, Part.LIMB));

    /** In every posture, all shapes lie within {@link #reach} of the point this far above the feet. */
    public static final int CENTRE_HEIGHT = Fixed.centimetres(85);

    private static final int UPRIGHT_REACH = Fixed.centimetres(135);
    private static final int PRONE_REACH = Fixed.centimetres(225);

    /** A full lean shifts the hips sideways by this much, and rolls the spine about them by the angle. */
    public static final int LEAN_SHIFT = Fixed.centimetres(11);

    public static final int LEAN_ROLL = Angle.degrees(22);

    /** How far a crawl pushes a knee out, and pulls its boot up. */
    private static final int CRAWL_SPLAY = Fixed.centimetres(19);

    private static final int CRAWL_PULL = Fixed.centimetres(24);

    private static final List<Joint> JOINTS = List.of(Joint.values());

    private final Vec[] joints = JOINTS.stream().map(joint -> new Vec()).toArray(Vec[]::new);

    /** Null for stiff shapes. */
    private final @Nullable Strider strider;

    private HitShapes(@Nullable Strider strider) {
        this.strider = strider;
    }

    /** Shapes that follow the stride, as the drawn soldier does. */
    public static HitShapes striding() {
        return new HitShapes(new Strider());
    }

    /** Shapes that keep the stance of someone who stands still, whatever their pace. */
    public static HitShapes stiff() {
        return new HitShapes(null);
    }

    public static int reach(Posture posture) {
        return Fixed.lerp(UPRIGHT_REACH, PRONE_REACH, posture.prone);
    }

    public List<Bone> bones() {
        return strider == null ? STOUT_BONES : BONES;
    }

    /** Places every joint. */
    public HitShapes pose(Posture posture) {
        for (int i = 0; i < joints.length; i++) {
            place(JOINTS.get(i), posture, joints[i]);
        }
        if (strider != null) {
            strider.move(this, posture);
        }
        for (Vec joint : joints) {
            turnIntoLevel(posture, joint);
        }
        return this;
    }

    /** Where the last {@link #pose} put a joint, in the level's coordinates. */
    public Vec joint(Joint joint) {
        return joints[joint.ordinal()];
    }

    /** Places one joint, before any stride. The eye is {@link Joint#HEAD}, so that whoever can see can be hit. */
    public static Vec locate(Joint joint, Posture posture, Vec into) {
        place(joint, posture, into);
        return turnIntoLevel(posture, into);
    }

    /** Gives x to the right, y up and z ahead. */
    private static void place(Joint joint, Posture posture, Vec into) {
        blendStances(joint, posture, into);
        if (joint.group == Joint.Group.ARMS) {
            pitchWithAim(posture.pitch, into);
        }
        if (joint.group == Joint.Group.ARMS || joint.group == Joint.Group.SHOULDERS) {
            int right = into.x;
            int up = into.y;
            int ahead = into.z;
            blendStances(Joint.NECK, posture, into);
            into.set(into.x + right, into.y + up, into.z + ahead);
        }
        if (posture.lean != 0 && joint.group != Joint.Group.LEGS) {
            lean(joint, posture, into);
        }
    }

    private static void blendStances(Joint joint, Posture posture, Vec into) {
        into.set(
                blend(joint.standing.right(), joint.crouched.right(), joint.sliding.right(), posture),
                blend(joint.standing.up(), joint.crouched.up(), joint.sliding.up(), posture),
                blend(joint.standing.ahead(), joint.crouched.ahead(), joint.sliding.ahead(), posture));
        if (posture.prone != 0) {
            lieDown(joint, posture, into);
        }
    }

    /** The body lies along the ground from its chest to its boots, and a crawl draws up each knee in turn. */
    private static void lieDown(Joint joint, Posture posture, Vec place) {
        int right = joint.prone.right();
        int ahead = joint.prone.ahead();
        if (joint.group == Joint.Group.LEGS) {
            int drawn = Math.max(0, Integer.signum(right) * Angle.sin(Fixed.mul(Angle.HALF, posture.stride)));
            boolean knee = joint == Joint.LEFT_KNEE || joint == Joint.RIGHT_KNEE;
            right += knee ? Integer.signum(right) * Fixed.mul(CRAWL_SPLAY, drawn) : 0;
            ahead += Fixed.mul(knee ? CRAWL_PULL * 2 / 3 : CRAWL_PULL, drawn);
        }
        boolean onTheGround = joint.group == Joint.Group.LEGS || joint.group == Joint.Group.HIPS;
        int ground = onTheGround ? Fixed.mul(posture.bootsHeight, Fixed.div(-ahead, BodyCapsule.PRONE_LENGTH)) : 0;
        place.set(
                Fixed.lerp(place.x, right, posture.prone),
                Fixed.lerp(place.y, joint.prone.up() + ground, posture.prone),
                Fixed.lerp(place.z, ahead, posture.prone));
    }

    private static int blend(int standing, int crouched, int sliding, Posture posture) {
        return Fixed.lerp(Fixed.lerp(standing, crouched, posture.crouch), sliding, posture.slide);
    }

    private static void pitchWithAim(int pitch, Vec place) {
        long sin = Angle.sin(pitch);
        long cos = Angle.cos(pitch);
        place.set(place.x, Fixed.narrow(place.y * cos + place.z * sin), Fixed.narrow(place.z * cos - place.y * sin));
    }

    private static void lean(Joint joint, Posture posture, Vec place) {
        if (joint.group != Joint.Group.HIPS) {
            Joint pelvis = Joint.PELVIS;
            int pivot = blend(pelvis.standing.up(), pelvis.crouched.up(), pelvis.sliding.up(), posture);
            int roll = Fixed.mul(LEAN_ROLL, posture.lean);
            long sin = Angle.sin(roll);
            long cos = Angle.cos(roll);
            int above = place.y - pivot;
            place.set(
                    Fixed.narrow(place.x * cos + above * sin),
                    pivot + Fixed.narrow(above * cos - place.x * sin),
                    place.z);
        }
        place.x += Fixed.mul(LEAN_SHIFT, posture.lean);
    }

    private static Vec turnIntoLevel(Posture posture, Vec place) {
        long sin = Angle.sin(posture.yaw);
        long cos = Angle.cos(posture.yaw);
        return place.set(
                        Fixed.narrow(place.x * cos + place.z * sin),
                        place.y,
                        Fixed.narrow(place.x * sin - place.z * cos))
                .add(posture.position);
    }

    private static Bone bone(Joint from, Joint to, int radiusMillimetres, Part part) {
        return new Bone(from, to, Fixed.millimetres(radiusMillimetres), part);
    }
}
