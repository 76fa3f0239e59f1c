package sirocco.fx.motion;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An arm or a leg: two bones of fixed length, and the joint between them. */
public record Limb(float upper, float lower) {
    /** The share of its whole length that a limb stretches to, so that the joint always has a side to bend to. */
    private static final float STRAIGHTEST = 0.995f;

    public float reach() {
        return (upper + lower) * STRAIGHTEST;
    }

    /**
     * Finds the elbow or knee for a root and an end that is within {@link #reach}.
     *
     * @param toward the direction in which the joint sticks out; it may be the same vector as {@code joint}
     */
    public Vector3f bend(Vector3fc root, Vector3fc end, Vector3fc toward, Vector3f joint) {
        float distance = Math.max(root.distance(end), 1e-4f);
        float x = (end.x() - root.x()) / distance;
        float y = (end.y() - root.y()) / distance;
        float z = (end.z() - root.z()) / distance;
        float span = Ease.clamp(distance, Math.abs(upper - lower) + 1e-3f, reach());
        float along = (span * span + upper * upper - lower * lower) / (2 * span);
        float out = (float) Math.sqrt(Math.max(0, upper * upper - along * along));
        float lean = toward.dot(x, y, z);
        joint.set(toward).sub(x * lean, y * lean, z * lean);
        return joint.mul(out / Math.max(joint.length(), 1e-6f))
                .add(x * along, y * along, z * along)
                .add(root);
    }

    /** Drags one end of the limb after the other, if they are too far apart. */
    public void tether(Vector3fc fixed, Vector3f loose) {
        float distance = loose.distance(fixed);
        if (distance > reach()) {
            loose.lerp(fixed, 1 - reach() / distance);
        }
    }
}
