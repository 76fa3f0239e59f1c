package sirocco.fx.figure;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.Joint;
import sirocco.fx.gun.Layout;
import sirocco.fx.motion.Spring;
import sirocco.fx.motion.Transform;
import sirocco.fx.outfit.Bone;

/** The sling of a long gun: it hangs in a loop from under the left arm to the handguard, and swings. */
final class Sling {
    /** Its end on the body, in metres from the neck. */
    private static final Vector3fc ANCHOR = new Vector3f(-0.15f, -0.22f, -0.1f);

    /** Its end on the gun: metres to the left of the bore, and ahead of the left wrist. */
    private static final float SWIVEL_ASIDE = 0.024f;

    private static final float SWIVEL_AHEAD = -0.03f;
    private static final float LENGTH = 0.66f;

    /** The strap lies over by so many radians, so that its face is seen from the side. */
    private static final float ROLL = 1;

    /** Metres that the loop is thrown for each metre a second that the body has gained. */
    private static final float SWINGING = 0.05f;

    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    private final Spring swing = new Spring(1.5f, 0.25f);
    private final Transform frame = new Transform();
    private final Vector3f body = new Vector3f();
    private final Vector3f swivel = new Vector3f();
    private final Vector3f span = new Vector3f();

    void reset() {
        swing.reset();
    }

    /** Runs once the skeleton is skinned, which leaves the sling's bones shrunk away. */
    void hang(Skeleton skeleton, Transform gun, Layout layout, Vector3fc surge, float dt) {
        swing.step(-SWINGING * surge.x(), 0, -SWINGING * surge.z(), dt);
        if (!layout.shouldered()) {
            return;
        }
        skeleton.chest(frame).point(ANCHOR, body);
        gun.point(swivel.set(-SWIVEL_ASIDE, -0.012f, layout.holds().support().wrist.position.z - SWIVEL_AHEAD), swivel);
        float slack = (float) Math.sqrt(Math.max(0, LENGTH * LENGTH - body.distanceSquared(swivel)));
        frame.face(swivel.sub(body, span), UP).turn(0, 0, ROLL);
        place(skeleton, 0, body);
        place(skeleton, 2, swivel);
        place(skeleton, 1, body.lerp(swivel, 0.5f).add(swing.value).sub(0, 0.8f * slack, 0));
    }

    private void place(Skeleton skeleton, int bone, Vector3fc point) {
        point.sub(skeleton.at(Joint.PELVIS), frame.position);
        frame.matrix(skeleton.bones.get(Bone.ALL.size() + bone));
    }
}
