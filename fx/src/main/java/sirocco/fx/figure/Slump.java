package sirocco.fx.figure;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.Joint;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.hand.BodySide;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;

/**
 * What turns a prone pose into that of someone who is down: they roll on to their gun arm, draw up a knee and hold
 * their side. Nothing can hit them, so the pose may leave its hit shapes.
 */
final class Slump {
    private static final float SECONDS = 0.25f;
    private static final float SHOULDER_ROLL = Ease.radians(58);
    private static final float HIP_ROLL = Ease.radians(42);
    /** In metres: how far the rolled trunk rises, and the head sags. */
    private static final float LIFT = 0.05f;

    private static final float SAG = 0.06f;
    /** The share of the way to the hip by which the upper foot is drawn up. */
    private static final float DRAWN_UP = 0.42f;
    /** Laboured breath: radians a second, and radians of roll. */
    private static final float BREATH_RATE = 4.2f;

    private static final float BREATH_DEPTH = 0.05f;
    /** Where the hand holds the side, in metres from the middle of the hips: right, up and back. */
    private static final Vector3fc WOUND = new Vector3f(-0.13f, 0.2f, -0.17f);

    private final Vector3f spine = new Vector3f();
    private final Vector3f toward = new Vector3f();
    private final Transform hips = new Transform();

    /** From 0, up, to 1. */
    private float share;

    float share() {
        return share;
    }

    void follow(PlayerView player, boolean fresh, float dt) {
        float wanted = player.row.downed() ? player.prone : 0;
        share = fresh ? wanted : Ease.follow(share, wanted, SECONDS, dt);
        share = wanted == 0 && share < 0.01f ? 0 : share;
    }

    /** Runs once the legs and the trunk are posed, and before the arms are. */
    void roll(Skeleton skeleton, float yaw, float clock) {
        if (share == 0) {
            return;
        }
        Vector3f pelvis = skeleton.at(Joint.PELVIS).add(0, LIFT * share, 0);
        skeleton.at(Joint.NECK).sub(pelvis, spine).normalize();
        skeleton.at(Joint.HEAD).y -= SAG * share;
        for (int i = 0; i < Skeleton.ARMS.size(); i++) {
            turn(
                    skeleton.at(Skeleton.ARMS.get(i).root()),
                    pelvis,
                    SHOULDER_ROLL + BREATH_DEPTH * Ease.sin(BREATH_RATE * clock));
            Skeleton.Chain leg = Skeleton.LEGS.get(i);
            Vector3f hip = turn(skeleton.at(leg.root()).add(0, LIFT * share, 0), pelvis, HIP_ROLL);
            Vector3f ankle = skeleton.at(leg.end());
            float drawn = share * DRAWN_UP * (leg.side() == BodySide.LEFT ? 1 : 0.3f);
            ankle.set(Ease.mix(ankle.x, hip.x, drawn), ankle.y, Ease.mix(ankle.z, hip.z, drawn));
            Vector3f knee = skeleton.at(leg.middle());
            knee.sub(hip.lerp(ankle, 0.5f, toward)).normalize().lerp(Units.look(yaw - Ease.PI / 2, 0, toward), share);
            Skeleton.LEG.tether(hip, ankle);
            Skeleton.LEG.bend(hip, ankle, knee, knee);
        }
    }

    /** Moves the supporting hand from the gun to the wound. */
    void clutch(Skeleton skeleton, Transform wrist) {
        if (share > 0) {
            wrist.position.lerp(skeleton.hips(hips).point(WOUND, toward), share);
            wrist.rotation.slerp(hips.turn(-Ease.PI / 2, Ease.PI / 2, 0).rotation, share);
        }
    }

    private Vector3f turn(Vector3f joint, Vector3fc about, float angle) {
        return joint.sub(about)
                .rotateAxis(share * angle, spine.x, spine.y, spine.z)
                .add(about);
    }
}
