package sirocco.fx.figure;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import sirocco.core.body.Joint;
import sirocco.core.scene.Draw;
import sirocco.fx.hand.BodySide;
import sirocco.fx.motion.Limb;
import sirocco.fx.motion.Transform;
import sirocco.fx.outfit.Bone;
import sirocco.fx.outfit.SlingShape;

/** Where a body's joints are in the world, and which way its head, hands and feet are turned. The hands are wrists. */
public final class Skeleton {
    public static final List<Joint> JOINTS = Joint.OF_SKELETON;
    public static final Limb ARM = limb(Bone.RIGHT_UPPER_ARM, Bone.RIGHT_FOREARM, Bone.RIGHT_HAND);
    public static final Limb LEG = limb(Bone.RIGHT_THIGH, Bone.RIGHT_SHIN, Bone.RIGHT_FOOT);

    /** The three joints of an arm or a leg, from the body outward, and its first bone. */
    public record Chain(BodySide side, boolean leg, Joint root, Joint middle, Joint end, Bone bone) {}

    /** Each list has the left and then the right. */
    public static final List<Chain> ARMS = List.of(
            new Chain(
                    BodySide.LEFT, false, Joint.LEFT_SHOULDER, Joint.LEFT_ELBOW, Joint.LEFT_HAND, Bone.LEFT_UPPER_ARM),
            new Chain(
                    BodySide.RIGHT,
                    false,
                    Joint.RIGHT_SHOULDER,
                    Joint.RIGHT_ELBOW,
                    Joint.RIGHT_HAND,
                    Bone.RIGHT_UPPER_ARM));

    public static final List<Chain> LEGS = List.of(
            new Chain(BodySide.LEFT, true, Joint.LEFT_HIP, Joint.LEFT_KNEE, Joint.LEFT_ANKLE, Bone.LEFT_THIGH),
            new Chain(BodySide.RIGHT, true, Joint.RIGHT_HIP, Joint.RIGHT_KNEE, Joint.RIGHT_ANKLE, Bone.RIGHT_THIGH));

    public static final List<Chain> LIMBS =
            Stream.concat(ARMS.stream(), LEGS.stream()).toList();

    /** Each {@link Bone}'s move from rest, about the pelvis, and then the sling's. {@link #skin} fills them. */
    public final List<Matrix4f> bones = Stream.generate(Matrix4f::new)
            .limit(Bone.ALL.size() + SlingShape.BONES)
            .toList();

    /** The radians by which the pelvis is more upright than the spine, which rounds the back. */
    float tuck;

    private final Vector3f[] joints =
            JOINTS.stream().map(joint -> new Vector3f()).toArray(Vector3f[]::new);
    private final Quaternionf[] turns =
            JOINTS.stream().map(joint -> new Quaternionf()).toArray(Quaternionf[]::new);
    private final Transform frame = new Transform();
    private final Vector3f right = new Vector3f();
    private final Vector3f up = new Vector3f();
    private final Vector3f forward = new Vector3f();

    public Vector3f at(Joint joint) {
        return joints[joint.ordinal()];
    }

    /** The turn of the head, a hand or an ankle. */
    public Quaternionf turn(Joint joint) {
        return turns[joint.ordinal()];
    }

    /** The frame between the hips, from where the joints are. */
    public Transform hips(Transform into) {
        at(Joint.LEFT_HIP).lerp(at(Joint.RIGHT_HIP), 0.5f, into.position);
        return across(Joint.LEFT_HIP, Joint.RIGHT_HIP, into);
    }

    /** The frame of the chest, at the neck. */
    public Transform chest(Transform into) {
        into.position.set(at(Joint.NECK));
        return across(Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER, into);
    }

    /** The frame of a limb's upper or lower bone: at its inner joint, with +Y up the bone and X along the hinge. */
    public Transform segment(Chain limb, boolean lower, Transform into) {
        at(limb.root).sub(at(limb.middle), up);
        at(limb.middle).sub(at(limb.end), forward);
        up.cross(forward, right).mul(limb.leg ? -1 : 1);
        into.position.set(at(lower ? limb.middle : limb.root));
        if (lower) {
            up.set(forward);
        }
        return orient(into);
    }

    /** Works out the bones from the joints. */
    public void skin() {
        place(Bone.HIPS, hips(frame).turn(tuck, 0, 0), 1);
        place(Bone.CHEST, chest(frame), 1);
        place(Bone.HEAD, end(Joint.HEAD), 1);
        for (int i = 0; i < LIMBS.size(); i++) {
            Chain limb = LIMBS.get(i);
            Limb lengths = limb.leg ? LEG : ARM;
            int first = limb.bone.ordinal();
            place(limb.bone, segment(limb, false, frame), at(limb.root).distance(at(limb.middle)) / lengths.upper());
            place(
                    Bone.ALL.get(first + 1),
                    segment(limb, true, frame),
                    at(limb.middle).distance(at(limb.end)) / lengths.lower());
            place(Bone.ALL.get(first + 2), end(limb.end), 1);
        }
        for (int bone = Bone.ALL.size(); bone < bones.size(); bone++) {
            hide(bone);
        }
    }

    /** Shrinks a bone into the neck. */
    void hide(int bone) {
        bones.get(bone).translation(at(Joint.NECK).sub(at(Joint.PELVIS), up)).scale(1e-3f);
    }

    public void draw(Draw draw) {
        draw.transform.translation(at(Joint.PELVIS));
        draw.bones = bones;
        draw.figure = true;
    }

    private Transform across(Joint left, Joint opposite, Transform into) {
        at(opposite).sub(at(left), right);
        at(Joint.NECK).sub(at(Joint.PELVIS), up);
        return orient(into);
    }

    private Transform orient(Transform into) {
        if (up.cross(right, forward).lengthSquared() < 1e-14f) {
            forward.set(up.y, up.z, -up.x - 1e-3f);
        }
        return into.face(forward, up);
    }

    private Transform end(Joint joint) {
        frame.position.set(at(joint));
        frame.rotation.set(turn(joint));
        return frame;
    }

    private void place(Bone bone, Transform where, float stretch) {
        where.position.sub(at(Joint.PELVIS));
        where.matrix(bones.get(bone.ordinal()))
                .scale(1, stretch, 1)
                .translate(-bone.x * Transform.MILLIMETRE, -bone.y * Transform.MILLIMETRE, 0);
    }

    private static Limb limb(Bone upper, Bone lower, Bone end) {
        return new Limb((upper.y - lower.y) * Transform.MILLIMETRE, (lower.y - end.y) * Transform.MILLIMETRE);
    }
}
