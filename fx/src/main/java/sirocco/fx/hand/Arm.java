package sirocco.fx.hand;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.fx.motion.Limb;
import sirocco.fx.motion.Transform;

/** The bones of one arm, from the shoulder to the fingertips. At rest it lies straight along +Z from the wrist. */
public final class Arm {
    public static final Limb LENGTHS = new Limb(0.31f, 0.275f);

    static final int UPPER = 0;
    public static final int FOREARM = 1;
    static final int HAND = 2;
    static final int FIRST_DIGIT = 3;

    /** The pose that the glove is made in: fanned, so that no two fingers touch, and half curled, to bend both ways. */
    static final Fingers AT_REST = Fingers.open(22, 10);

    /** How strongly the elbow moves to keep the wrist straight, against its wish to hang. */
    private static final float WRIST_STIFFNESS = 0.9f;

    /** A hand that grips is at ease when it is bent back a little. */
    private static final float WRIST_COCK = 0.4f;

    /** Each bone's move from rest, in metres. */
    public final List<Matrix4f> bones = Stream.generate(Matrix4f::new)
            .limit(FIRST_DIGIT + (long) Digit.ALL.size() * Digit.SEGMENTS)
            .toList();

    private final BodySide side;
    private final List<Matrix4f> fromRest = new ArrayList<>();
    private final Transform bone = new Transform();
    private final Matrix4f joint = new Matrix4f();
    private final Quaternionf bend = new Quaternionf();
    private final Vector3f root = new Vector3f();
    private final Vector3f elbow = new Vector3f();
    private final Vector3f wristward = new Vector3f();
    private final Vector3f other = new Vector3f();

    public Arm(BodySide side) {
        this.side = side;
        for (Digit digit : Digit.ALL) {
            for (int segment = 0; segment < Digit.SEGMENTS; segment++) {
                fromRest.add(digit.joint(segment, AT_REST, new Matrix4f())
                        .invertAffine()
                        .scale(side.sign / Transform.MILLIMETRE, 1 / Transform.MILLIMETRE, 1 / Transform.MILLIMETRE));
            }
        }
    }

    /** Puts the hand exactly where it is asked for. The shoulder, which is never in view, follows if it must. */
    public void pose(Vector3fc shoulder, Grasp grasp) {
        Transform wrist = grasp.wrist;
        LENGTHS.tether(wrist.position, root.set(shoulder));
        wrist.direction(0, WRIST_COCK, WRIST_STIFFNESS, elbow).add(0.45f * side.sign, -1, 0);
        LENGTHS.bend(root, wrist.position, elbow, elbow);

        // Each bone takes the least turn from the one below it, so the sleeve bends but is never wrung.
        bend.rotationTo(wrist.direction(0, 0, -1, other), wrist.position.sub(elbow, wristward));
        bone.set(wrist).rotation.premul(bend).normalize();
        bone.matrix(bones.get(FOREARM));
        bone.position.set(elbow);
        bone.rotation.premul(bend.rotationTo(wristward, elbow.sub(root, other))).normalize();
        bone.move(0, 0, -LENGTHS.lower()).matrix(bones.get(UPPER));
        poseHand(grasp);
    }

    void poseHand(Grasp grasp) {
        Matrix4f hand = grasp.wrist.matrix(bones.get(HAND));
        for (int i = 0; i < fromRest.size(); i++) {
            Digit digit = Digit.ALL.get(i / Digit.SEGMENTS);
            bones.get(FIRST_DIGIT + i)
                    .set(hand)
                    .scale(side.sign * Transform.MILLIMETRE, Transform.MILLIMETRE, Transform.MILLIMETRE)
                    .mulAffine(digit.joint(i % Digit.SEGMENTS, grasp.fingers, joint))
                    .mulAffine(fromRest.get(i));
        }
    }
}
