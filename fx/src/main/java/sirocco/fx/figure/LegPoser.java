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
    private static final float BLADED = 0.42f;

    /** The radians by which a stride swings the hips, and the metres by which they move over a foot that stands alone. */
    private static final float SWING = 0.14f;

    private static final float SWAY = 0.04f;

    /** At this many metres a second, up or down, a jumper's legs are stretched toward the ground. */
    private static final float LEAPING_SPEED = 4.5f;

    /** The most that the hips sink to keep a foot on the ground. */
    private static final float MAX_SINK = 0.14f;

    /** Each ankle in mid-air and in the middle of a mantle, from the point between the feet. */
    private static final List<Transform> TUCKED =
            List.of(Track.still(-120, 380, 40, -22, -5, 0), Track.still(130, 330, -380, -62, 15, 0));

    private static final List<Transform> STRETCHED =
            List.of(Track.still(-130, 130, 30, -18, -5, 0), Track.still(150, 140, -330, -42, 20, 0));

    private static final List<Transform> CLIMBING =
            List.of(Track.still(-150, 480, 90, -10, -10, 0), Track.still(150, 220, -520, -65, 10, 0));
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
    private float tuck;
    private float sink;
    private boolean stepping;

    LegPoser(Terrain terrain) {
        gait = new Gait(terrain);
    }

    /** Whether the feet carry the body, and so follow the gait. */
    static boolean stepping(PlayerView player) {
        Row<Body> body = player.row.body;
        return body.is(Body.GROUNDED)
                && player.mantle == 0
                && player.prone == 0
                && !body.is(Body.SLIDE_TICKS)
                && !body.is(Body.DASH_TICKS);
    }

    /**
     * Moves the lower body of a skeleton that is in the pose of the hit shapes.
     *
     * @param twist the radians by which the hips are turned to the right, besides what the gait does
     * @return the metres by which the hips sank
     */
    float pose(PlayerView player, Skeleton skeleton, float slide, float twist, boolean fresh, float dt) {
        Row<Body> body = player.row.body;
        float settling = fresh ? Float.MAX_VALUE : dt;
        boolean grounded = body.is(Body.GROUNDED) && player.mantle == 0;
        boolean wasStepping = stepping;
        stepping = stepping(player);
        tuck = Ease.follow(tuck, Ease.smooth(LEAPING_SPEED, 1, Math.abs(player.velocity.y)), 0.06f, settling);
        airborne = Ease.follow(
                airborne, grounded && !body.is(Body.DASH_TICKS) ? 0 : 1, grounded ? 0.025f : 0.07f, settling);
        gait.pace(player, stepping, settling);
        if (fresh || !stepping || !wasStepping) {
            gait.settle(player);
        }
        gait.step(player, dt);
        for (int i = 0; i < ankles.size(); i++) {
            gait.feet.get(i).ankle(ankles.get(i));
            loosen(player, i, STRETCHED, airborne * (1 - 0.6f * player.crouch));
            loosen(player, i, TUCKED, airborne * tuck * (1 - player.crouch));
            loosen(player, i, CLIMBING, Ease.hump(0, 0.55f, 1, player.mantle));
            loosen(player, i, SLIDING, slide);
            lie(player, skeleton, i);
        }
        placeHips(player, skeleton, slide, twist, settling);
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

    private void placeHips(PlayerView player, Skeleton skeleton, float slide, float twist, float dt) {
        Vector3f left = skeleton.at(Joint.LEFT_HIP);
        Vector3f right = skeleton.at(Joint.RIGHT_HIP);
        float swing = Ease.cos(Ease.PI * player.stride) * gait.moving;
        float yaw = player.yaw
                + BLADED * (1 - gait.moving) * (1 - slide) * (1 - player.prone)
                + gait.hipTurn
                + SWING * swing
                + twist;
        float over = gait.weight() - 0.3f * Ease.sin(Ease.PI * player.stride) * gait.moving;
        Vector3f pelvis = skeleton.at(Joint.PELVIS).fma(SWAY * over, Units.look(player.yaw + Ease.PI / 2, 0, toward));
        left.lerp(right, 0.5f, middle).fma(SWAY * over, toward);
        toward.set(
                        Bone.RIGHT_THIGH.x * Transform.MILLIMETRE,
                        -0.007f * Ease.sin(Ease.PI * player.stride) * gait.moving,
                        0)
                .rotateY(-yaw);
        middle.sub(toward, left);
        middle.add(toward, right);

        // A walker is lowest between steps, where the legs' reach pulls the hips down.
        float needed =
                Math.max(shortfall(left, 0), shortfall(right, 1)) * (1 - airborne) * (1 - slide) * (1 - player.prone);
        sink = Math.min(MAX_SINK, Math.max(needed, Ease.follow(sink, 0, 0.05f, dt)));
        left.y -= sink;
        right.y -= sink;
        pelvis.set(middle).y += 0.035f - sink;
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
        float standing = gait.feet.get(leg.side().ordinal()).yaw;
        float striding = player.yaw + gait.hipTurn + 0.12f * leg.side().sign;
        Units.look(striding + 0.6f * (1 - gait.moving) * Ease.wrap(standing - striding), 0.25f * player.crouch, middle);
        toward.lerp(middle, Math.max(gait.moving, Math.max(airborne, 1 - player.crouch)) * (1 - player.prone));
        Skeleton.LEG.tether(hip, end.set(ankle.position));
        Skeleton.LEG.bend(hip, end, toward, knee);
        skeleton.turn(leg.end()).set(ankle.rotation);
    }
}
