package sirocco.fx.hand;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.fx.motion.Ease;

/**
 * The digits of a gloved right hand, in millimetres. The wrist is the origin, the fingers point along -Z, the back of
 * the hand faces +Y and the thumb is toward -X.
 */
@SuppressWarnings("ImmutableEnumChecker") // The arrays never leave this file.
public enum Digit {
    THUMB(-19, -9, -20, new float[] {44, 33, 20}, new float[] {16, 13.4f, 12.6f, 11.2f}),
    INDEX(-30, 1, -92, new float[] {44, 26, 16}, new float[] {11.6f, 10.6f, 9.8f, 9}),
    MIDDLE(-9, 4, -96, new float[] {48, 29, 17}, new float[] {11.8f, 10.8f, 10, 9.2f}),
    RING(11.5f, 2, -91, new float[] {45, 27, 17}, new float[] {11.2f, 10.4f, 9.6f, 8.8f}),
    LITTLE(30, -3, -82, new float[] {36, 21, 15}, new float[] {10.4f, 9.5f, 8.8f, 8.2f});

    public static final List<Digit> ALL = List.of(values());
    public static final int SEGMENTS = 3;

    private final Vector3f root;
    private final float[] lengths;
    private final float[] radii;

    Digit(float x, float y, float z, float[] lengths, float[] radii) {
        root = new Vector3f(x, y, z);
        this.lengths = lengths;
        this.radii = radii;
    }

    Vector3fc root() {
        return root;
    }

    float length(int segment) {
        return lengths[segment];
    }

    /** The radius at the start of a segment, or with {@link #SEGMENTS} at the tip. */
    public float radius(int joint) {
        return radii[joint];
    }

    /** The first segment that stands clear of the hand. */
    int firstFree() {
        return this == THUMB ? 1 : 0;
    }

    int bone(int segment) {
        return Arm.FIRST_DIGIT + ordinal() * SEGMENTS + segment;
    }

    /** The frame at the start of a segment, which runs along its -Z; or with {@link #SEGMENTS}, at the tip's centre. */
    public Matrix4f joint(int joint, Fingers fingers, Matrix4f into) {
        into.translation(root);
        if (this == THUMB) {
            // The thumb stands out from the palm, rolled so that it curls across it.
            into.rotateYXZ(Ease.radians(38), Ease.radians(-24), Ease.radians(62));
        }
        into.rotateY(fingers.get(this, Fingers.SPREAD));
        for (int segment = 0; segment < SEGMENTS && segment <= joint; segment++) {
            into.rotateX(-fingers.get(this, segment));
            if (segment == 0) {
                // A thumb turns at its root, where there is flesh enough to take the turn up.
                into.rotateZ(fingers.get(this, Fingers.TWIST));
            }
            if (segment < joint) {
                into.translate(0, 0, -lengths[segment]);
            }
        }
        return into;
    }
}
