package sirocco.fx.figure;

import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.BodyCapsule;
import sirocco.core.body.Stride;
import sirocco.core.level.Brush;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.hand.BodySide;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;

/** Walks two feet under a moving body. They land on logic's footsteps, and shuffle round when the body only turns. */
final class Gait {
    private static final float SHORTEST_STEP = Stride.SHORTEST_CENTIMETRES / 100f;
    private static final float STEP_SECONDS = Stride.EXTRA_MILLISECONDS / 1000f;
    private static final float LONGEST_STANCE = Stride.STANCE_CENTIMETRES / 100f;
    private static final float CROUCHED_STANCE = Stride.CROUCHED_STANCE_CENTIMETRES / 100f;
    private static final float SIDEWAYS_SHORTENING = Stride.SIDEWAYS_SHORTENING_PERCENT / 100f;
    private static final float WALKING_DUTY = Stride.DUTY_PERCENT / 100f;
    private static final float WALKING_LIFT = Stride.WALKING_LIFT_CENTIMETRES / 100f;
    private static final float RUNNING_LIFT = Stride.RUNNING_LIFT_CENTIMETRES / 100f;
    private static final float BACKWARD_LIFT = Stride.BACKWARD_LIFT_CENTIMETRES / 100f;
    private static final float STILL_SPEED = Stride.STILL_SPEED / 100f;
    private static final float STRIDING_SPEED = Stride.STRIDING_SPEED / 100f;
    private static final float WALK_SPEED = Stride.WALK_SPEED / 100f;
    private static final float RUN_SPEED = Stride.RUN_SPEED / 100f;

    /** A standing soldier moves a foot that is this many metres or radians from where it belongs. */
    private static final float MISPLACED = 0.13f;

    private static final float TWISTED = 0.6f;
    private static final float SHUFFLE_SECONDS = 0.2f;

    /** A planted foot that is left this far behind is lifted, whatever the rhythm says. */
    private static final float OVERREACH = 0.6f;

    private static final float TRACK = Stride.TRACK_MILLIMETRES / 1000f;
    private static final float STEP_HEIGHT = Units.real(BodyCapsule.STEP_HEIGHT);
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);

    final List<Foot> feet = List.of(new Foot(), new Foot());

    /** From 0, standing, to 1, moving; and from 0 to 1 at a full run. */
    float moving;

    float running;

    /** The radians by which the hips turn toward the way that the body goes. */
    float hipTurn;

    private final Terrain terrain;
    private final Vector3f heading = new Vector3f();
    private final Vector3f target = new Vector3f();
    private final Vector3f probe = new Vector3f();
    private float speed;
    private float stance;
    private float duty;
    private float ahead;
    private float lastStride;
    private boolean backward;

    Gait(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Reads the body's speed and direction. With a {@code dt} that is very long it settles at once. */
    void pace(PlayerView player, boolean stepping, float dt) {
        speed = stepping ? heading.set(player.velocity.x, 0, player.velocity.z).length() : 0;
        float turn = 0;
        if (speed > STILL_SPEED) {
            heading.div(speed);
            float bearing = Ease.wrap((float) Math.atan2(heading.x, -heading.z) - player.yaw);
            backward = Math.abs(bearing) > Ease.radians(backward ? 95 : 115);
            turn = Ease.clamp(0.7f * (backward ? Ease.wrap(bearing + Ease.PI) : bearing), -0.8f, 0.95f);
            ahead = Ease.cos(bearing - hipTurn);
        }
        hipTurn = Ease.follow(hipTurn, turn, 0.12f, dt);
        moving = Ease.follow(moving, Ease.smooth(STILL_SPEED, STRIDING_SPEED, speed), 0.1f, dt);
        running = Ease.follow(running, Ease.ramp(WALK_SPEED, RUN_SPEED, speed), 0.15f, dt);
        float cycle = 2 * (SHORTEST_STEP + STEP_SECONDS * speed);
        float longest = Ease.mix(LONGEST_STANCE, CROUCHED_STANCE, player.crouch)
                * (1 - SIDEWAYS_SHORTENING * (1 - ahead * ahead));
        stance = Math.min(longest, WALKING_DUTY * cycle);
        duty = stance / cycle;
    }

    /** Puts both feet where they would be had the body always moved as it does now. */
    void settle(PlayerView player, Skeleton rest) {
        lastStride = player.stride;
        for (int i = 0; i < feet.size(); i++) {
            Foot foot = feet.get(i);
            float phase = phase(player, i);
            float along = speed > STILL_SPEED ? stance * (0.5f - Math.min(1, phase / duty)) : 0;
            foot.plant(footing(player, rest, i, along), footYaw(player, i));
            foot.tilt = speed > STILL_SPEED ? rollOver(Math.min(1, phase / duty)) : restingTilt(player, i);
            if (speed > STILL_SPEED && phase > duty) {
                foot.lift(player.position);
                foot.swing = (phase - duty) / (1 - duty);
            }
        }
    }

    /** @param rest the pose of the hit shapes, which says where a standing soldier's feet belong */
    void step(PlayerView player, Skeleton rest, float dt) {
        float advance = Math.max(0, player.stride - lastStride) / 2;
        lastStride = player.stride;
        for (int i = 0; i < feet.size(); i++) {
            if (speed > STILL_SPEED) {
                stride(player, rest, i, advance, dt);
            } else {
                shuffle(player, rest, i, dt);
            }
        }
    }

    private void stride(PlayerView player, Skeleton rest, int index, float advance, float dt) {
        Foot foot = feet.get(index);
        float phase = phase(player, index);
        if (foot.planted()) {
            float behind = Vector2f.distance(foot.sole.x, foot.sole.z, player.position.x, player.position.z);
            foot.tilt = Ease.follow(foot.tilt, rollOver(Math.min(1, phase / duty)), 0.02f, dt);
            if ((phase < duty || phase > 0.85f) && behind < OVERREACH) {
                return;
            }
            foot.lift(player.position);
            advance = Ease.clamp(phase - duty, 0, advance);
        }
        boolean landed = phase < advance;
        float progress = landed ? 1 : foot.swing + (1 - foot.swing) * advance / (1 - phase + advance);
        float along = stance * (0.5f - (landed ? Math.min(1, phase / duty) : 0));
        float height =
                Ease.mix(WALKING_LIFT, backward ? BACKWARD_LIFT : RUNNING_LIFT, running) * (1 - 0.5f * player.crouch);
        foot.swing(
                progress,
                player.position,
                footing(player, rest, index, along),
                footYaw(player, index),
                rollOver(0),
                height);
    }

    private void shuffle(PlayerView player, Skeleton rest, int index, float dt) {
        Foot foot = feet.get(index);
        float yaw = footYaw(player, index);
        if (foot.planted()) {
            foot.tilt = Ease.follow(foot.tilt, restingTilt(player, index), 0.06f, dt);
            float off = home(player, rest, index).distance(foot.sole.x, target.y, foot.sole.z);
            boolean astray = off > MISPLACED || Math.abs(Ease.wrap(yaw - foot.yaw)) > TWISTED;
            if (!astray || (!feet.get(1 - index).planted() && off < OVERREACH / 2)) {
                return;
            }
            foot.lift(player.position);
        }
        foot.swing(
                foot.swing + dt / SHUFFLE_SECONDS,
                player.position,
                footing(player, rest, index, 0),
                yaw,
                restingTilt(player, index),
                0.05f);
    }

    /** From 0, as the foot lands, to 1, as it lands again. */
    private static float phase(PlayerView player, int index) {
        float cycles = (player.stride + index) / 2;
        return cycles - (float) Math.floor(cycles);
    }

    /** The tilt of a boot through its time on the ground: heel down, flat, then up on the toe. */
    private float rollOver(float stood) {
        return ahead > 0
                ? ahead * (0.75f * Ease.smooth(0.5f, 1, stood) - 0.25f * Ease.smooth(0.22f, 0, stood))
                : -ahead * 0.45f * Ease.smooth(0.45f, 0, stood);
    }

    /** A crouching soldier sits on the raised heel of the rear foot. */
    private float restingTilt(PlayerView player, int index) {
        return index == BodySide.RIGHT.ordinal() ? 0.8f * player.crouch * (1 - moving) : 0;
    }

    private float footYaw(PlayerView player, int index) {
        float standing = index == BodySide.RIGHT.ordinal() ? Ease.mix(0.75f, 0.3f, player.crouch) : 0.05f;
        return player.yaw + Ease.mix(standing, hipTurn + 0.1f * BodySide.BOTH.get(index).sign, moving);
    }

    private Vector3f home(PlayerView player, Skeleton rest, int index) {
        float yaw = player.yaw + hipTurn;
        float track = BodySide.BOTH.get(index).sign * TRACK * (1 + 0.6f * player.crouch + 0.6f * (1 - ahead * ahead));
        target.set(track, 0, 0.05f + 0.1f * running + 0.08f * player.crouch)
                .rotateY(-yaw)
                .add(player.position);
        target.lerp(rest.at(Skeleton.LEGS.get(index).end()), 1 - moving).y = player.position.y;
        return target;
    }

    /** A spot some way along the heading from a foot's home, on the ground if that is within a step of the body's. It looks for what stops bullets, and so finds the treads under the ramp that a body climbs stairs on. */
    private Vector3f footing(PlayerView player, Skeleton rest, int index, float along) {
        home(player, rest, index).fma(along, heading);
        float drop = terrain.distance(probe.set(target).add(0, STEP_HEIGHT, 0), DOWN, 2 * STEP_HEIGHT, Brush.BULLETS);
        if (drop > 0 && drop < 2 * STEP_HEIGHT) {
            target.y += STEP_HEIGHT - drop;
        }
        return target;
    }
}
