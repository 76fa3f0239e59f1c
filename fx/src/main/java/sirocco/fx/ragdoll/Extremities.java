package sirocco.fx.ragdoll;

import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import sirocco.core.body.Joint;
import sirocco.fx.figure.Skeleton;
import sirocco.fx.hand.BodySide;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;

/** Turns a ragdoll's head, hands and feet, which its balls leave open: from how they were at death to hanging limp. */
final class Extremities {
    private static final Quaternionfc LIMP_FOOT = new Quaternionf().rotationX(-0.85f);

    /** The fingers go on from the forearm, with the palm toward the body. */
    private static final List<Quaternionfc> LIMP_HANDS = BodySide.BOTH.stream()
            .<Quaternionfc>map(side -> new Quaternionf().rotationX(-Ease.PI / 2).rotateZ(-side.sign * Ease.PI / 2))
            .toList();

    /** A head lolls to the side by this many radians for each that the neck bends. */
    private static final float LOLL = 1.4f;

    private final List<Quaternionf> atDeath =
            Skeleton.JOINTS.stream().map(joint -> new Quaternionf()).toList();
    private final Transform parent = new Transform();
    private final Quaternionf relative = new Quaternionf();
    private final Quaternionf loose = new Quaternionf();
    private final Vector3f neck = new Vector3f();

    void remember(Skeleton living) {
        remember(living, Joint.HEAD, living.chest(parent));
        for (int i = 0; i < Skeleton.LIMBS.size(); i++) {
            Skeleton.Chain limb = Skeleton.LIMBS.get(i);
            // Feet keep the turn that they had in the world, not to the shin, so that buckling knees leave them flat.
            remember(living, limb.end(), limb.leg() ? parent.reset() : living.segment(limb, true, parent));
        }
    }

    void turn(Skeleton dead, float limp) {
        dead.chest(parent)
                .rotation
                .transformInverse(
                        dead.at(Joint.HEAD).sub(dead.at(Joint.NECK), neck).normalize());
        turn(dead, Joint.HEAD, loose.rotationTo(0, 1, 0, neck.x, neck.y, neck.z).rotateY(-LOLL * neck.x), limp);
        for (int i = 0; i < Skeleton.LIMBS.size(); i++) {
            Skeleton.Chain limb = Skeleton.LIMBS.get(i);
            dead.segment(limb, true, parent);
            if (limb.leg()) {
                atDeath.get(limb.end().ordinal())
                        .nlerp(parent.rotation.mul(LIMP_FOOT), limp * limp, dead.turn(limb.end()));
            } else {
                turn(dead, limb.end(), LIMP_HANDS.get(limb.side().ordinal()), limp);
            }
        }
    }

    private void remember(Skeleton living, Joint joint, Transform above) {
        above.rotation.conjugate(atDeath.get(joint.ordinal())).mul(living.turn(joint));
    }

    private void turn(Skeleton dead, Joint joint, Quaternionfc limpTurn, float limp) {
        parent.rotation.mul(atDeath.get(joint.ordinal()).nlerp(limpTurn, limp, relative), dead.turn(joint));
    }
}
