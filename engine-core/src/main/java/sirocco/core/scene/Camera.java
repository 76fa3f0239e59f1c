package sirocco.core.scene;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The eye of the frame, in metres and radians. It looks along its own -Z with +Y up. */
public final class Camera {
    public final Vector3f position = new Vector3f();
    public final Quaternionf rotation = new Quaternionf();

    /** The vertical field of view. */
    public float fieldOfView = 1.12f;

    /** Beside a scope, the vertical field of view of what is seen round it; and otherwise zero. */
    public float surroundFieldOfView;

    public final OpticWindow optic = new OpticWindow();

    /** The vertical field of view that the weapon in hand is drawn with. */
    public float weaponFieldOfView = 0.95f;

    /** How strongly what is out of focus is blurred, from 0 to 1, and the distance that is sharp. */
    public float defocus;

    public float focusDistance = 20;

    /** Whether this frame does not follow from the last, so that the renderer forgets its history. */
    public boolean cut;

    /** Whether {@link #fieldOfView} holds only within a scope's window. */
    public boolean scoped() {
        return surroundFieldOfView > 0;
    }

    /**
     * How far from the picture's middle something is seen, in halves of its height. What a scope's body hides is put on
     * the rim of its window.
     *
     * @param slope the tangent of its angle from the line of sight
     */
    public float fromMiddle(float slope) {
        float magnified = slope / (float) Math.tan(fieldOfView / 2);
        if (!scoped() || magnified <= optic.halfSize.x) {
            return magnified;
        }
        return Math.max(optic.halfSize.x, slope / (float) Math.tan(surroundFieldOfView / 2));
    }

    /** Turns the camera to a yaw (clockwise from -Z), a pitch (up) and a roll (clockwise). */
    public void look(float yaw, float pitch, float roll) {
        rotation.rotationYXZ(-yaw, pitch, -roll);
    }
}
