package sirocco.fx.figure;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.BodyCapsule;
import sirocco.core.body.HitShapes;
import sirocco.core.body.Posture;
import sirocco.core.body.Stride;
import sirocco.core.level.Brush;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.hand.BodySide;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;

/** Walks two feet under a moving body. They land on logic's footsteps, and shuffle round when the body only turns. */
final class Gait {
    private static final float STILL_SPEED = Units.real(Stride.STILL_SPEED);

    /** The stride's shape follows a change of speed over this time. */
    private static final float PACE_SECONDS = 0.08f;

    /** Between these gradients the feet come forward under the body, so that they do not trail down a flight of stairs. */
    private static final float GENTLE = 0.15f;

    private static final float STEEP = 0.45f;

    /** A standing soldier moves a foot that is this many metres or radians from where it belongs. */
    private static final float MISPLACED = 0.13f;

    private static final float TWISTED = 0.6f;
    private static final float SHUFFLE_SECONDS = 0.22f;

    /** A planted foot that is left this far from its home is lifted, whatever the rhythm says. */
    private static final float OVERREACH = 0.55f;

    /** Metres from the ankle forward to the middle of the sole, which decides the stair that a foot is on. */
    private static final float ARCH = 0.07f;

    private static final float STEP_HEIGHT = Units.real(BodyCapsule.STEP_HEIGHT);
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);

    final List<Foot> feet = List.of(new Foot(), new Foot());

    /** From 0, standing, to 1, moving. */
    float moving;

    /** Metres by which a standing soldier's front foot steps out, as into a blow. */
    float lunge;

    /** The radians by which the hips turn toward the way that the body goes. */
    float hipTurn;

    private final Terrain terrain;
    private final Vector3f heading = new Vector3f();
    private final Vector3f target = new Vector3f();
    private final Vector3f probe = new Vector3f();
    private final Posture posture = new Posture();
    private final Stride stride = new Stride();
    private final HitShapes standing = HitShapes.striding();
    private final Vector3f lastPlace = new Vector3f();
    private float speed;
    private float easedSpeed;
    private float steepness;
    private float stance;
    private float duty;
    private float lastStride;

    Gait(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Reads the body's speed and direction. With a {@code dt} that is very long it settles at once. */
    void pace(PlayerView player, boolean stepping, float dt) {
        speed = stepping ? heading.set(player.velocity.x, 0, player.velocity.z).length() : 0;
        if (speed > STILL_SPEED) {
            heading.div(speed);
        } else if (easedSpeed < STILL_SPEED || heading.lengthSquared() == 0) {
            Units.look(player.yaw, 0, heading);
        }
        easedSpeed = Ease.follow(easedSpeed, speed, PACE_SECONDS, dt);
        player.posture(posture).paceX = 0;
        posture.paceZ = 0;
        posture.slide = 0;
        standing.pose(posture);
        posture.paceX = Units.fixed(heading.x * easedSpeed);
        posture.paceZ = Units.fixed(heading.z * easedSpeed);
        stride.read(posture);
        hipTurn = Ease.follow(hipTurn, speed > STILL_SPEED ? Units.radians(stride.hipTurn) : 0, 0.12f, dt);
        moving = Ease.follow(moving, speed > STILL_SPEED ? Units.real(stride.moving) : 0, 0.06f, dt);
        stance = Units.real(stride.stance);
        duty = Units.real(stride.duty);
        float gradient = Math.abs(player.position.y - lastPlace.y) / Math.max(speed * dt, 1e-4f);
        steepness = Ease.follow(steepness, speed > STILL_SPEED ? Ease.ramp(GENTLE, STEEP, gradient) : 0, 0.15f, dt);
        lastPlace.set(player.position);
    }

    /** From -1, on the left foot, to 1, on the right: where a standing soldier's weight is while the other foot moves. */
    float weight() {
        return (1 - moving) * (Ease.sin(Ease.PI * feet.get(0).swing) - Ease.sin(Ease.PI * feet.get(1).swing));
    }

    /** Puts both feet where they would be had the body always moved as it does now. */
    void settle(PlayerView player) {
        lastStride = player.stride;
        for (int i = 0; i < feet.size(); i++) {
            Foot foot = feet.get(i);
            float phase = phase(player, i);
            float along = speed > STILL_SPEED ? stance * (0.5f - Math.min(1, phase / duty)) : 0;
            foot.plant(footing(player, i, along), footYaw(player, i));
            foot.tilt = speed > STILL_SPEED ? rollOver(Math.min(1, phase / duty)) : restingTilt(player, i);
            if (speed > STILL_SPEED && phase > duty) {
                foot.lift(player.position);
                foot.swing = (phase - duty) / (1 - duty);
            }
        }
    }

    void step(PlayerView player, float dt) {
        float advance = Math.max(0, player.stride - lastStride) / 2;
        lastStride = player.stride;
        for (int i = 0; i < feet.size(); i++) {
            if (speed > STILL_SPEED) {
                stride(player, i, advance, dt);
            } else {
                shuffle(player, i, dt);
            }
        }
    }

    private void stride(PlayerView player, int index, float advance, float dt) {
        Foot foot = feet.get(index);
        float phase = phase(player, index);
        if (foot.planted()) {
            float behind = home(player, index).distance(foot.sole.x, target.y, foot.sole.z);
            foot.tilt = Ease.follow(foot.tilt, rollOver(Math.min(1, phase / duty)), 0.02f, dt);
            if ((phase < duty || phase > 0.85f) && behind < OVERREACH) {
                return;
            }
            // It left the ground part of the way through the frame, when the body was not yet so far on.
            advance = Ease.clamp(phase - duty, 0, advance);
            foot.lift(probe.set(player.position).fma(-advance * stance / duty, heading));
        }
        boolean landed = phase < advance;
        float progress = landed ? 1 : foot.swing + (1 - foot.swing) * advance / (1 - phase + advance);
        float along = stance * (0.5f - (landed ? Math.min(1, phase / duty) : 0));
        foot.swing(
                progress, player.position, footing(player, index, along), footYaw(player, index), rollOver(0), stride);
    }

    private void shuffle(PlayerView player, int index, float dt) {
        Foot foot = feet.get(index);
        float yaw = footYaw(player, index);
        if (foot.planted()) {
            foot.tilt = Ease.follow(foot.tilt, restingTilt(player, index), 0.06f, dt);
            float off = home(player, index).distance(foot.sole.x, target.y, foot.sole.z);
            boolean astray = off > MISPLACED || Math.abs(Ease.wrap(yaw - foot.yaw)) > TWISTED;
            if (!astray || (!feet.get(1 - index).planted() && off < OVERREACH / 2)) {
                return;
            }
            foot.lift(player.position);
        }
        foot.swing(
                foot.swing + dt / SHUFFLE_SECONDS,
                player.position,
                footing(player, index, 0),
                yaw,
                restingTilt(player, index),
                stride);
    }

    /** From 0, as the foot lands, to 1, as it lands again. */
    private static float phase(PlayerView player, int index) {
        float cycles = (player.stride + index) / 2;
        return cycles - (float) Math.floor(cycles);
    }

    /** The tilt of a boot through its time on the ground: heel down, flat, then up on the toe. */
    private float rollOver(float stood) {
        return Units.radians(stride.tilt(Units.fixed(stood)));
    }

    /** A crouching soldier sits on the raised heel of the rear foot. */
    private float restingTilt(PlayerView player, int index) {
        return index == BodySide.RIGHT.ordinal() ? 0.8f * player.crouch * (1 - moving) : 0;
    }

    private float footYaw(PlayerView player, int index) {
        float standing = index == BodySide.RIGHT.ordinal() ? Ease.mix(0.75f, 0.3f, player.crouch) : 0.1f;
        return player.yaw + Ease.mix(standing, hipTurn + 0.1f * BodySide.BOTH.get(index).sign, moving);
    }

    private Vector3f home(PlayerView player, int index) {
        target.set(BodySide.BOTH.get(index).sign * Units.real(stride.track), 0, 0)
                .rotateY(-hipTurn)
                .add(0, 0, Units.real(stride.behind) * (1 - 0.7f * steepness))
                .rotateY(-player.yaw)
                .add(player.position);
        target.lerp(Units.real(standing.joint(Skeleton.LEGS.get(index).end()), probe), 1 - moving).y =
                player.position.y;
        if (index == BodySide.LEFT.ordinal()) {
            target.fma(lunge * (1 - moving), Units.look(player.yaw, 0, probe));
        }
        return target;
    }

    /** A spot some way along the heading from a foot's home, on the ground if that is within a step of the body's. It looks for what stops bullets, and so finds the treads under the ramp that a body climbs stairs on. */
    private Vector3f footing(PlayerView player, int index, float along) {
        home(player, index).fma(along, heading);
        Units.look(footYaw(player, index), 0, probe).mul(ARCH).add(target);
        float drop = terrain.distance(probe.add(0, STEP_HEIGHT, 0), DOWN, 2 * STEP_HEIGHT, Brush.BULLETS);
        if (drop > 0 && drop < 2 * STEP_HEIGHT) {
            target.y += STEP_HEIGHT - drop;
        }
        return target;
    }
}
