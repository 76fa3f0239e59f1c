package sirocco.render.frame;

import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import sirocco.core.scene.Camera;

/** The camera's matrices for this frame and the last. */
public final class View {
    /** Metres to the clipping planes of the world, which reaches to the hills, and of the weapon in hand. */
    public static final float NEAR = 0.07f;

    private static final float FAR = 3000;
    private static final float HAND_NEAR = 0.012f;
    private static final float HAND_FAR = 4;

    /** The tangent of half the field of view that levels of detail are made for. */
    private static final float USUAL_HALF_VIEW = 0.63f;

    /** What is seen beside a scope is small and soft, so it is drawn as if it were so many times as far. */
    private static final float SURROUND_DETAIL = 2;

    private static final int JITTER_PERIOD = 8;

    public final Vector3f eye = new Vector3f();
    public final Vector3f right = new Vector3f();
    public final Vector3f up = new Vector3f();
    public final Vector3f forward = new Vector3f();

    /** The tangents of half the field of view. */
    public final Vector2f halfView = new Vector2f();

    /** From the world to clip space, without jitter. */
    public final Matrix4f world = new Matrix4f();

    public final Matrix4f lastWorld = new Matrix4f();

    /** The same for the weapon in hand. */
    public final Matrix4f hand = new Matrix4f();

    public final Matrix4f lastHand = new Matrix4f();

    /** This frame's shift of the picture in clip space, by a part of a pixel. */
    public final Vector2f jitter = new Vector2f();

    /** How much the weapon's field of view magnifies it. */
    public float handZoom = 1;

    private final Matrix4f toEye = new Matrix4f();

    private final boolean surround;

    public View() {
        this(false);
    }

    /** @param surround whether it is what is seen beside a scope */
    View(boolean surround) {
        this.surround = surround;
    }

    /** Moves on to a frame's camera. After a cut, the last frame is taken to have been the same. */
    public void follow(Camera camera, float aspect, boolean cut) {
        lastWorld.set(world);
        lastHand.set(hand);
        eye.set(camera.position);
        toEye.translationRotate(eye.x, eye.y, eye.z, camera.rotation).invertAffine();
        toEye.normalizedPositiveX(right);
        toEye.normalizedPositiveY(up);
        toEye.normalizedPositiveZ(forward).negate();
        float fieldOfView = surround ? camera.surroundFieldOfView : camera.fieldOfView;
        float tangent = (float) Math.tan(fieldOfView / 2);
        halfView.set(tangent * aspect, tangent);
        handZoom = tangent / (float) Math.tan(camera.weaponFieldOfView / 2);
        world.setPerspective(fieldOfView, aspect, NEAR, FAR).mul(toEye);
        hand.setPerspective(camera.weaponFieldOfView, aspect, HAND_NEAR, HAND_FAR)
                .mul(toEye);
        if (cut || surround) {
            lastWorld.set(world);
            lastHand.set(hand);
        }
    }

    /** What to multiply a distance by when choosing a level of detail: less than 1 through a sight. */
    public float detailScale() {
        return surround ? SURROUND_DETAIL : Math.min(1, halfView.y / USUAL_HALF_VIEW);
    }

    /** Shifts the picture to the next of the points that TAA averages, in a scene of this many pixels. */
    void shake(int age, int width, int height) {
        int index = age % JITTER_PERIOD + 1;
        jitter.set((2 * halton(index, 2) - 1) / width, (2 * halton(index, 3) - 1) / height);
    }

    private static float halton(int index, int base) {
        float value = 0;
        float place = 1;
        for (int rest = index; rest > 0; rest /= base) {
            place /= base;
            value += place * (rest % base);
        }
        return value;
    }
}
