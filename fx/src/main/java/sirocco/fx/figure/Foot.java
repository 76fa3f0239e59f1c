package sirocco.fx.figure;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.Stride;
import sirocco.core.view.Units;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;
import sirocco.fx.outfit.Bone;

/** One foot. On the ground it stays exactly where it was put; in the air it swings from there to a moving target. */
final class Foot {
    /** Metres from the ankle forward to the point that the boot rolls over, and back to the heel. */
    private static final float TOE = Units.real(Stride.TOE);

    private static final float HEEL = 0.06f;
    private static final float ANKLE = Bone.ANKLE_HEIGHT * Transform.MILLIMETRE;

    /** The point under the ankle, when the boot is flat. */
    final Vector3f sole = new Vector3f();

    float yaw;

    /** Radians by which the toe points down. */
    float tilt;

    /** How much of its swing is done; 1 when it stands. */
    float swing = 1;

    /** The height of the ground under it. */
    float ground;

    /** Radians by which the toe points farther down in a swing, about the ankle. */
    private float kick;

    private final Vector3f left = new Vector3f();
    private float leftYaw;
    private float leftTilt;

    boolean planted() {
        return swing >= 1;
    }

    void plant(Vector3fc at, float newYaw) {
        sole.set(at);
        ground = at.y();
        yaw = newYaw;
        swing = 1;
        kick = 0;
    }

    void lift(Vector3fc body) {
        left.set(sole).sub(body.x(), 0, body.z());
        leftYaw = yaw;
        leftTilt = tilt;
        swing = 0;
    }

    /**
     * Goes on with a swing. It is measured from the body, so that a turn or a stop in mid-step only bends its path.
     *
     * @param stride gives the shape of the path
     */
    void swing(float progress, Vector3fc body, Vector3fc target, float targetYaw, float targetTilt, Stride stride) {
        swing = Math.min(1, progress);
        int swung = Units.fixed(swing);
        sole.set(left).add(body.x(), 0, body.z()).lerp(target, Units.real(stride.travel(swung)));
        ground = Ease.mix(left.y, target.y(), Ease.smooth(0, target.y() > left.y ? 0.6f : 1, swing));
        sole.y = ground + (planted() ? 0 : Units.real(stride.height(swung)));
        yaw = leftYaw + Ease.wrap(targetYaw - leftYaw) * Ease.smooth(0, 1, swing);
        tilt = Ease.mix(leftTilt, targetTilt, Units.real(Stride.settling(swung)));
        kick = Units.radians(stride.kick(swung));
    }

    /** The ankle's frame, with the boot rolled over its toe or its heel. */
    Transform ankle(Transform into) {
        float pivot = tilt > 0 ? -TOE : HEEL;
        into.reset().position.set(sole);
        return into.turn(0, yaw, 0)
                .move(0, 0, pivot)
                .turn(-tilt, 0, 0)
                .move(0, ANKLE, -pivot)
                .turn(-kick, 0, 0);
    }
}
