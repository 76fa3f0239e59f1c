package sirocco.fx.figure;

import org.joml.Vector3f;
import sirocco.core.body.Joint;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Draw;
import sirocco.core.state.Body;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;
import sirocco.fx.outfit.Bone;

/**
 * What a player sees of themselves on looking down: their figure with no head or arms, with the legs brought forward
 * and the chest leant back, so that it does not hide them.
 */
public final class OwnBody {
    /** Metres by which the feet and the hips are brought forward, and that the neck is behind the eye. */
    private static final float LEGS_AHEAD = 0.44f;

    private static final float HIPS_AHEAD = 0.1f;

    private static final float NECK_BEHIND = 0.4f;

    /** The knee of a sprint is this many radians below the level; nothing else of an upright body is higher. */
    private static final float HIGHEST = Ease.radians(-42);

    private static final float SHOULDER = Bone.RIGHT_UPPER_ARM.x * Transform.MILLIMETRE;

    private final Skeleton skeleton = new Skeleton();
    private final Vector3f ahead = new Vector3f();

    /** Whether any of it can be in the picture. */
    public static boolean inView(PlayerView player, Camera camera) {
        boolean legsOut = player.row.body.is(Body.SLIDE) || player.mantle > 0;
        return player.prone < 0.3f && (legsOut || player.pitch - camera.fieldOfView / 2 < HIGHEST);
    }

    public void draw(Figure figure, PlayerView player, Draw draw) {
        Units.look(player.yaw, 0, ahead);
        float upright = (1 - Units.real(player.row.body.get(Body.SLIDE))) * (1 - 0.6f * player.crouch);
        for (int i = 0; i < Skeleton.JOINTS.size(); i++) {
            Joint joint = Skeleton.JOINTS.get(i);
            Vector3f place = figure.skeleton.at(joint);
            float low = Ease.ramp(figure.skeleton.at(Joint.PELVIS).y, player.position.y, place.y);
            place.fma(upright * Ease.mix(HIPS_AHEAD, LEGS_AHEAD, low * low), ahead, skeleton.at(joint));
            skeleton.turn(joint).set(figure.skeleton.turn(joint));
        }
        Vector3f neck = skeleton.at(Joint.NECK);
        neck.set(player.eye.x, neck.y - 0.04f, player.eye.z).fma(-NECK_BEHIND, ahead);
        neck.add(SHOULDER * ahead.z, 0, -SHOULDER * ahead.x, skeleton.at(Joint.LEFT_SHOULDER));
        neck.sub(SHOULDER * ahead.z, 0, -SHOULDER * ahead.x, skeleton.at(Joint.RIGHT_SHOULDER));
        skeleton.skin();
        skeleton.hide(Bone.HEAD.ordinal());
        for (int i = 0; i < Skeleton.ARMS.size(); i++) {
            for (int bone = 0; bone < 3; bone++) {
                skeleton.hide(Skeleton.ARMS.get(i).bone().ordinal() + bone);
            }
        }
        skeleton.draw(draw);
        draw.shadowless = true;
    }
}
