package sirocco.fx.figure;

import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.Joint;
import sirocco.core.state.Body;
import sirocco.core.state.Row;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;
import sirocco.fx.outfit.Bone;

/** Poses the hips, knees and ankles: on the gait's feet, or tucked up in a jump, a mantle or a slide. */
final class LegPoser {
    /** The radians by which a standing soldier's hips are turned away from the aim. */
    private static final float BLADED = 0.29f;

    /** Metres by which a runner's hips trail the chest, which is what leans the body. */
    private static final float HIPS_BEHIND = 0.05f;

    /** The most that the hips sink to keep a foot on the ground. */
    private static final float MAX_SINK = 0.14f;

    /** Each ankle in mid-air and in the middle of a mantle, from the point between the feet. */
    private static final List<Transform> TUCKED =
            List.of(Track.still(-120, 250, 130, -20, -5, 0), Track.still(130, 210, -170, -45, 15, 0));

    private static final List<Transform> CLIMBING =
            List.of(Track.still(-150, 420, 190, -10, -10, 0), Track.still(130, 110, -230, -55, 10, 0));
    private static final List<Transform> SLIDING =
            List.of(Track.still(-130, 100, 940, 55, 0, -10), Track.still(-30, 90, 230, -10, -60, -70));

    /** How a prone soldier's boots are turned: toes out and pointing away. */
    private static final List<Transform> LYING =
            List.of(Track.still(0, 0, 0, -135, 0, -35), Track.still(0, 0, 0, -135, 0, 35));

    final Gait gait;

    private final List<Transform> ankles = List.of(new Transform(), new Transform());
    private final Transform loose = new Transform();
    private final Vector3f middle = new Vector3f();
    private final Vector3f toward = new Vector3f();
    private float airborne;
    private float sink;
    private boolean stepping;

    LegPoser(Terrain terrain) {
        gait = new Gait(terrain);
    }

    /**
     * Moves the lower body of a skeleton that is in the pose of the hit shapes.
     *
     * @return the metres by which the hips sank
     */
    float pose(PlayerView player, Skeleton skeleton, float slide, boolean fresh, float dt) {
        Row<Body> body = player.row.body;
        float settling = fresh ? Float.MAX_VALUE : dt;
        boolean grounded = body.is(Body.GROUNDED) && player.mantle == 0;
        boolean wasStepping = stepping;
        stepping = grounded && player.prone == 0 && !body.is(Body.SLIDE_TICKS) && !body.is(Body.DASH_TICKS);
        airborne = Ease.follow(
                airborne, grounded && !body.is(Body.DASH_TICKS) ? 0 : 1, grounded ? 0.04f : 0.12f, settling);
        gait.pace(player, stepping, settling);
        if (fresh || !stepping || !wasStepping) {
            gait.settle(player, skeleton);
        }
        gait.step(player, skeleton, dt);
        for (int i = 0; i < ankles.size(); i++) {
            gait.feet.get(i).ankle(ankles.get(i));
            loosen(player, i, TUCKED, airborne * (1 - 0.6f * player.crouch));
            loosen(player, i, CLIMBING, Ease.hump(0, 0.55f, 1, player.mantle));
            loosen(player, i, SLIDING, slide);
            lie(player, skeleton, i);
        }
        placeHips(player, skeleton, slide, settling);
        for (int i = 0; i < ankles.size(); i++) {
            bendKnee(player, skeleton, Skeleton.LEGS.get(i), ankles.get(i));
        }
        return sink;
    }

    private void loosen(PlayerView player, int index, List<Transform> pose, float share) {
        if (share > 1e-3f) {
            loose.reset().position.set(player.position);
            ankles.get(index).mix(loose.turn(0, player.yaw, 0).enter(pose.get(index)), share);
        }
    }

    /** Prone legs are where their hit shapes are. */
    private void lie(PlayerView player, Skeleton skeleton, int index) {
        if (player.prone > 0) {
            Vector3f ankle = skeleton.at(Skeleton.LEGS.get(index).end());
            loose.reset().position.set(ankle);
            ankles.get(index)
                    .mix(loose.turn(0, player.yaw, 0).enter(LYING.get(index)), player.prone)
                    .position
                    .set(ankle);
        }
    }

    private void placeHips(PlayerView player, Skeleton skeleton, float slide, float dt) {
        Vector3f left = skeleton.at(Joint.LEFT_HIP);
        Vector3f right = skeleton.at(Joint.RIGHT_HIP);
        float swing = Ease.cos(Ease.PI * player.stride) * gait.moving;
        float yaw = player.yaw
                + BLADED * (1 - gait.moving) * (1 - slide) * (1 - player.prone)
                + gait.hipTurn
                + 0.13f * swing;
        left.lerp(right, 0.5f, middle).y += 0.09f * player.crouch * gait.moving * (1 - slide);
        middle.fma(-HIPS_BEHIND * gait.running * (1 - player.crouch), Units.look(player.yaw, 0, toward));
        toward.set(
                        Bone.RIGHT_THIGH.x * Transform.MILLIMETRE,
                        -0.007f * Ease.sin(Ease.PI * player.stride) * gait.moving,
                        0)
                .rotateY(-yaw);
        middle.sub(toward, left);
        middle.add(toward, right);

        // A runner is lowest over the planted foot, a walker between steps: there the legs' reach pulls the hips down.
        float bounce = 0.5f + 0.5f * Ease.cos(Ease.TURN * (player.stride - 0.22f));
        float wanted = (0.025f * gait.moving + 0.045f * gait.running * bounce) * (1 - player.crouch);
        float needed =
                Math.max(shortfall(left, 0), shortfall(right, 1)) * (1 - airborne) * (1 - slide) * (1 - player.prone);
        sink = Math.min(MAX_SINK, Math.max(needed, Ease.follow(sink, wanted, 0.05f, dt)));
        left.y -= sink;
        right.y -= sink;
        skeleton.at(Joint.PELVIS).set(middle).y += 0.035f - sink;
    }

    /** How far a hip must come down for its leg to reach a foot that is down or about to be. */
    private float shortfall(Vector3fc hip, int index) {
        Vector3f ankle = ankles.get(index).position;
        float out = Vector2f.distance(hip.x(), hip.z(), ankle.x, ankle.z);
        float reach = Skeleton.LEG.reach();
        float height = (float) Math.sqrt(Math.max(0, reach * reach - out * out));
        return (hip.y() - ankle.y - height) * Ease.smooth(0.6f, 1, gait.feet.get(index).swing);
    }

    private void bendKnee(PlayerView player, Skeleton skeleton, Skeleton.Chain leg, Transform ankle) {
        Vector3f hip = skeleton.at(leg.root());
        Vector3f knee = skeleton.at(leg.middle());
        Vector3f end = skeleton.at(leg.end());
        knee.sub(hip.lerp(end, 0.5f, middle), toward).normalize();
        Units.look(player.yaw + gait.hipTurn + 0.12f * leg.side().sign, 0.25f, middle);
        toward.lerp(middle, Math.max(gait.moving, Math.max(airborne, 0.5f * (1 - player.crouch))) * (1 - player.prone));
        Skeleton.LEG.tether(hip, end.set(ankle.position));
        Skeleton.LEG.bend(hip, end, toward, knee);
        skeleton.turn(leg.end()).set(ankle.rotation);
    }
}
