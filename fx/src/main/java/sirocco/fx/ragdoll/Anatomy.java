package sirocco.fx.ragdoll;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.Joint;
import sirocco.fx.figure.Skeleton;
import sirocco.fx.hand.BodySide;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Limb;
import sirocco.fx.motion.Transform;

/** The balls of a body, the links between them, and the limits of its neck, shoulders, elbows, hips and knees. */
final class Anatomy {
    /**
     * How a right limb may lie, in the frame of the hips or the chest.
     *
     * @param axis the middle of the cone that its end stays in
     * @param bend the way that its knee or elbow points when it lies along the axis
     * @param twist the radians by which that may turn
     */
    private record JointLimit(Vector3fc axis, float cone, Vector3fc bend, float twist) {}

    private static final JointLimit HIP =
            new JointLimit(unit(0.2f, -1, -0.5f), Ease.radians(54), unit(0.25f, 0.5f, -1), Ease.radians(42));
    private static final JointLimit SHOULDER =
            new JointLimit(unit(0.8f, -0.6f, -0.5f), Ease.radians(88), unit(0.1f, -0.6f, 0.8f), Ease.radians(70));
    private static final float NECK_CONE = Ease.radians(36);

    /** The nearest and the farthest that a limb's ends come, as shares of its length. */
    private static final float FOLDED = 0.42f;

    private static final float STRAIGHT = 0.985f;

    /** A dead limb's own weight unfolds it to these shares of its length, at so many metres a second. */
    private static final float SLACK_LEG = 0.94f;

    private static final float SLACK_ARM = 0.7f;
    private static final float UNFOLDING = 0.9f;

    /** A limb whose end is this many metres below its root and the neck is not opened, since that would lift the body. */
    private static final float PROPPING = 0.16f;

    /** The radii in metres at which parts of the body meet each other. Cloth and flesh give a little. */
    private static final float THIGH = 0.078f;

    private static final float SHIN = 0.062f;
    private static final float ARM = 0.042f;
    private static final float TRUNK = 0.135f;

    /** The share of a broken limit that one pass mends, and the most radians. Gentle mending adds no energy. */
    private static final float FIRMNESS = 0.3f;

    private static final float MAX_MEND = 0.02f;

    /** The balls of the joints, in their order. */
    final List<Particle> particles;

    /** The middles of the thighs and shins. */
    final List<Midpoint> midpoints;

    private final Skeleton skeleton;
    private final Joint[] joints = Joint.OF_SKELETON.toArray(Joint[]::new);
    private final List<DistanceConstraint> links = new ArrayList<>();
    private final List<DistanceConstraint> muscles = new ArrayList<>();
    private final List<CapsuleContact> contacts = new ArrayList<>();
    private final Transform hips = new Transform();
    private final Transform chest = new Transform();
    private final Quaternionf swing = new Quaternionf();
    private final Vector3f along = new Vector3f();
    private final Vector3f wanted = new Vector3f();
    private final Vector3f actual = new Vector3f();
    private final Vector3f move = new Vector3f();

    Anatomy(Skeleton skeleton) {
        this.skeleton = skeleton;
        particles = Arrays.stream(joints).map(this::ball).toList();
        midpoints = Skeleton.LEGS.stream()
                .flatMap(leg -> Stream.of(
                        new Midpoint(at(leg.root()), at(leg.middle()), SHIN, 2),
                        new Midpoint(at(leg.middle()), at(leg.end()), SHIN, 2)))
                .toList();
        trunk();
        Skeleton.LIMBS.forEach(this::limb);
        link(Joint.LEFT_KNEE, Joint.RIGHT_KNEE, 0.16f, 0.56f);
        link(Joint.LEFT_ANKLE, Joint.RIGHT_ANKLE, 0.14f, 0.8f);
        contacts();
    }

    Particle at(Joint joint) {
        return particles.get(joint.ordinal());
    }

    /** What is left of the muscles: limbs resist folding and unfolding, so that a body sags before it falls. */
    void brace(float share) {
        for (int i = 0; i < muscles.size(); i++) {
            muscles.get(i).damp(share);
        }
    }

    /** Lets the limbs fold again, for a new death or a new throw. */
    void refold() {
        for (int i = 0; i < muscles.size(); i++) {
            muscles.get(i).keepApart(FOLDED * length(Skeleton.LIMBS.get(i)));
        }
    }

    /** Opens each folded limb a little more, so that no knee or boot is left standing in the air. */
    void unfold(float dt) {
        for (int i = 0; i < muscles.size(); i++) {
            Skeleton.Chain limb = Skeleton.LIMBS.get(i);
            float slack = (limb.leg() ? SLACK_LEG : SLACK_ARM) * length(limb);
            float trunk = Math.min(at(limb.root()).position.y, at(Joint.NECK).position.y);
            boolean propping = trunk - at(limb.end()).position.y > PROPPING;
            float opened = Math.min(slack, muscles.get(i).length() + UNFOLDING * dt);
            muscles.get(i).keepApart(propping ? FOLDED * length(limb) : opened);
        }
    }

    /** One pass over every link and limit. */
    void solve() {
        skeleton.hips(hips);
        skeleton.chest(chest);
        keepInCone(at(Joint.NECK), at(Joint.HEAD), chest.direction(0, 1, -0.15f, wanted), NECK_CONE);
        for (int i = 0; i < Skeleton.LIMBS.size(); i++) {
            Skeleton.Chain limb = Skeleton.LIMBS.get(i);
            limit(limb, limb.leg() ? HIP : SHOULDER, limb.leg() ? hips : chest);
        }
        for (int i = 0; i < midpoints.size(); i++) {
            midpoints.get(i).solve();
        }
        for (int i = 0; i < contacts.size(); i++) {
            contacts.get(i).solve();
        }
        for (int i = 0; i < links.size(); i++) {
            links.get(i).solve();
        }
    }

    private Particle ball(Joint joint) {
        Vector3f position = skeleton.at(joint);
        return switch (joint) {
            case PELVIS -> new Particle(position, 0.125f, 12);
            case CHEST -> new Particle(position, 0.165f, 16);
            case NECK -> new Particle(position, 0.09f, 6);
            case HEAD -> new Particle(position, 0.115f, 6);
            case LEFT_SHOULDER, RIGHT_SHOULDER -> new Particle(position, 0.075f, 6);
            case LEFT_ELBOW, RIGHT_ELBOW -> new Particle(position, 0.055f, 3);
            case LEFT_HAND, RIGHT_HAND -> new Particle(position, 0.05f, 2);
            case LEFT_HIP, RIGHT_HIP -> new Particle(position, 0.1f, 8);
            case LEFT_KNEE, RIGHT_KNEE -> new Particle(position, 0.075f, 6);
            case LEFT_ANKLE, RIGHT_ANKLE -> new Particle(position, 0.075f, 4);
            case LEFT_TOE, RIGHT_TOE, PACK -> throw new IllegalArgumentException(joint + " is not of the skeleton");
        };
    }

    /** Two stiff blocks, the hips and the chest, with slack between them for the waist to bend and twist. */
    private void trunk() {
        fix(Joint.LEFT_HIP, Joint.RIGHT_HIP, 0.2f);
        fix(Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER, 0.38f);
        fix(Joint.PELVIS, Joint.CHEST, 0.34f);
        fix(Joint.CHEST, Joint.NECK, 0.18f);
        fix(Joint.NECK, Joint.HEAD, 0.16f);
        link(Joint.PELVIS, Joint.NECK, 0.512f, 0.52f);
        for (BodySide side : BodySide.BOTH) {
            Joint hip = Skeleton.LEGS.get(side.ordinal()).root();
            Joint shoulder = Skeleton.ARMS.get(side.ordinal()).root();
            fix(hip, Joint.PELVIS, 0.106f);
            fix(hip, Joint.CHEST, 0.388f);
            fix(shoulder, Joint.NECK, 0.1965f);
            fix(shoulder, Joint.CHEST, 0.23f);
            link(hip, shoulder, 0.48f, 0.53f);
            link(hip, Skeleton.ARMS.get(1 - side.ordinal()).root(), 0.565f, 0.61f);
        }
    }

    private void limb(Skeleton.Chain limb) {
        Limb lengths = limb.leg() ? Skeleton.LEG : Skeleton.ARM;
        link(limb.root(), limb.end(), FOLDED * length(limb), STRAIGHT * length(limb));
        muscles.add(links.get(links.size() - 1));
        if (!limb.leg()) {
            link(limb.middle(), Joint.CHEST, 0.21f, 1);
            link(limb.end(), Joint.CHEST, 0.22f, 1);
            link(limb.end(), Joint.PELVIS, 0.18f, 2);
            link(limb.end(), Joint.HEAD, 0.17f, 1);
        }
        fix(limb.root(), limb.middle(), lengths.upper());
        fix(limb.middle(), limb.end(), lengths.lower());
    }

    private static float length(Skeleton.Chain limb) {
        Limb lengths = limb.leg() ? Skeleton.LEG : Skeleton.ARM;
        return lengths.upper() + lengths.lower();
    }

    /** Each leg meets the other, and each forearm meets the trunk, both thighs and the other forearm. */
    private void contacts() {
        List<CapsuleContact.Capsule> thighs = Skeleton.LEGS.stream()
                .map(leg -> capsule(leg.root(), leg.middle(), THIGH))
                .toList();
        List<CapsuleContact.Capsule> shins = Skeleton.LEGS.stream()
                .map(leg -> capsule(leg.middle(), leg.end(), SHIN))
                .toList();
        List<CapsuleContact.Capsule> forearms = Skeleton.ARMS.stream()
                .map(arm -> capsule(arm.middle(), arm.end(), ARM))
                .toList();
        for (List<CapsuleContact.Capsule> pair : List.of(thighs, shins, forearms)) {
            contacts.add(new CapsuleContact(pair.get(0), pair.get(1)));
        }
        for (int side = 0; side < 2; side++) {
            contacts.add(new CapsuleContact(shins.get(side), thighs.get(1 - side)));
            contacts.add(new CapsuleContact(forearms.get(side), capsule(Joint.PELVIS, Joint.NECK, TRUNK)));
            for (CapsuleContact.Capsule thigh : thighs) {
                contacts.add(new CapsuleContact(forearms.get(side), thigh));
            }
        }
    }

    private CapsuleContact.Capsule capsule(Joint from, Joint to, float radius) {
        return new CapsuleContact.Capsule(at(from), at(to), radius);
    }

    private void fix(Joint a, Joint b, float length) {
        link(a, b, length, length);
    }

    private void link(Joint a, Joint b, float least, float most) {
        links.add(new DistanceConstraint(at(a), at(b), least, most));
    }

    /** Keeps the limb's end in its cone, and its knee or elbow on the side that it bends to. */
    private void limit(Skeleton.Chain limb, JointLimit range, Transform trunk) {
        float sign = limb.side().sign;
        Particle root = at(limb.root());
        Particle middle = at(limb.middle());
        Particle end = at(limb.end());
        keepInCone(
                root, end, trunk.direction(sign * range.axis.x(), range.axis.y(), range.axis.z(), wanted), range.cone);

        swing.rotationTo(wanted, end.position.sub(root.position, along).normalize());
        swing.transform(trunk.direction(sign * range.bend.x(), range.bend.y(), range.bend.z(), wanted));
        middle.position.sub(root.position, actual).fma(-actual.dot(along), along);
        float twist = wanted.fma(-wanted.dot(along), along).angleSigned(actual, along);
        float excess = twist - Ease.clamp(twist, -range.twist, range.twist);
        if (excess != 0) {
            actual.cross(along, move).mul(Ease.clamp(FIRMNESS * excess, -MAX_MEND, MAX_MEND));
            float total = middle.lightness + (root.lightness + end.lightness) / 4;
            middle.position.fma(middle.lightness / total, move);
            root.position.fma(-root.lightness / total / 2, move);
            end.position.fma(-end.lightness / total / 2, move);
        }
    }

    /** The trunk takes the opposite turn, through the chest or the pelvis, so that a limit cannot drive the body along. */
    private void keepInCone(Particle root, Particle end, Vector3f axis, float cone) {
        end.position.sub(root.position, along);
        float excess = along.angle(axis.normalize()) - cone;
        if (excess > 0) {
            Particle lever = at(root == at(Joint.LEFT_HIP) || root == at(Joint.RIGHT_HIP) ? Joint.NECK : Joint.PELVIS);
            along.cross(axis, actual).normalize();
            actual.cross(along, move).div(along.lengthSquared());
            lever.position.sub(root.position, along);
            along.cross(actual, actual).div(along.lengthSquared());
            move.add(actual, along);
            float push = Math.min(MAX_MEND, FIRMNESS * excess)
                    / (end.lightness * move.lengthSquared()
                            + lever.lightness * actual.lengthSquared()
                            + root.lightness * along.lengthSquared());
            end.position.fma(push * end.lightness, move);
            lever.position.fma(push * lever.lightness, actual);
            root.position.fma(-push * root.lightness, along);
        }
    }

    private static Vector3fc unit(float x, float y, float z) {
        return new Vector3f(x, y, z).normalize();
    }
}
