package sirocco.fx.motion;

import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A place and a turn, in metres. Like the camera, it looks along its own -Z with +Y up. */
public final class Transform {
    public static final float MILLIMETRE = 0.001f;

    public final Vector3f position = new Vector3f();
    public final Quaternionf rotation = new Quaternionf();

    public Transform reset() {
        position.zero();
        rotation.identity();
        return this;
    }

    public Transform set(Transform other) {
        position.set(other.position);
        rotation.set(other.rotation);
        return this;
    }

    /** Goes a share of the way to another frame. */
    public Transform mix(Transform other, float share) {
        position.lerp(other.position, share);
        rotation.nlerp(other.rotation, share);
        return this;
    }

    /** Moves along its own axes. */
    public Transform move(float x, float y, float z) {
        float oldX = position.x;
        float oldY = position.y;
        float oldZ = position.z;
        rotation.transform(position.set(x, y, z)).add(oldX, oldY, oldZ);
        return this;
    }

    /** Turns about its own axes: up, to the right and clockwise, in radians. */
    public Transform turn(float pitch, float yaw, float roll) {
        rotation.rotateYXZ(-yaw, pitch, -roll);
        return this;
    }

    /** Becomes a frame that is given in this one's terms. */
    public Transform enter(Transform child) {
        move(child.position.x, child.position.y, child.position.z);
        rotation.mul(child.rotation).normalize();
        return this;
    }

    /** Moves by a share of an offset along the parent's axes, and turns on the spot by that share. */
    public Transform nudge(Transform offset, float share) {
        position.fma(share, offset.position);
        Quaternionf turn = offset.rotation;
        rotation.premul(turn.x * share, turn.y * share, turn.z * share, Ease.mix(1, turn.w, share))
                .normalize();
        return this;
    }

    /** Turns to look along a direction, with its top as near to {@code up} as it can be. */
    public Transform face(Vector3fc forward, Vector3fc up) {
        float length = forward.length();
        float zx = -forward.x() / length;
        float zy = -forward.y() / length;
        float zz = -forward.z() / length;
        rotation.rotationTo(0, 0, 1, zx, zy, zz).normalize();
        float x = rotation.x;
        float y = rotation.y;
        float z = rotation.z;
        float w = rotation.w;
        float right = up.dot(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w));
        float top = up.dot(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w));
        rotation.rotateZ((float) Math.atan2(-right, top));
        return this;
    }

    /** Where a point of this frame lies in the parent's terms. */
    public Vector3f point(Vector3fc local, Vector3f into) {
        return rotation.transform(local, into).add(position);
    }

    public Vector3f direction(float x, float y, float z, Vector3f into) {
        return rotation.transform(into.set(x, y, z));
    }

    public Matrix4f matrix(Matrix4f into) {
        return into.translationRotate(position.x, position.y, position.z, rotation);
    }
}
