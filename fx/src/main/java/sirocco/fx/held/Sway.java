package sirocco.fx.held;

import org.joml.Vector2f;
import org.joml.Vector3f;
import sirocco.core.state.Body;
import sirocco.core.state.Row;
import sirocco.core.view.PlayerView;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Spring;
import sirocco.fx.motion.Transform;

/** How the gun trails the player's turns, steps, jumps and breath. */
final class Sway {
    /** Seconds by which the gun lags a turn, and the most radians that it falls behind. */
    private static final float LAG_SECONDS = 0.014f;

    private static final float MAX_LAG = Ease.radians(4.5f);

    /** Metres that it trails, and radians that it banks, for each metre a second. */
    private static final float DRAG = 0.0026f;

    private static final float BANK = Ease.radians(0.7f);

    /** Metres of a step's swing at a run, and how many times larger it is in a sprint. */
    private static final float SWING = 0.0055f;

    private static final float SPRINT_SWING = 3.2f;
    private static final float RUN_SPEED = 5;
    private static final float BREATH = 0.0011f;
    private static final float BREATHS_PER_SECOND = 0.27f;

    /** Metres that a landing drops it for each metre a second, and the most that it can. */
    private static final float DROP_PER_SPEED = 0.004f;

    private static final float MAX_DROP = 0.055f;

    /** The offset to nudge the gun by. */
    final Transform offset = new Transform();

    private final Spring turn = new Spring(3.4f, 0.6f);
    private final Spring shift = new Spring(2.8f, 0.55f);
    private final Vector3f travel = new Vector3f();
    private float yaw;
    private float pitch;
    private float pace;
    private float clock;

    void reset(PlayerView player) {
        turn.reset();
        shift.reset();
        yaw = player.yaw;
        pitch = player.pitch;
        pace = 0;
        clock = 0;
    }

    void landed(float speed) {
        float drop = Math.min(MAX_DROP, speed * DROP_PER_SPEED);
        shift.kick(0, -drop, 0);
        turn.kick(-1.5f * drop, 0, 0.5f * drop);
    }

    void step(PlayerView player, float sprint, float dt) {
        if (dt > 0) {
            trail(player, dt);
        }
        yaw = player.yaw;
        pitch = player.pitch;
        clock += dt;
        Row<Body> body = player.row.body;
        boolean stepping = body.is(Body.GROUNDED) && !body.is(Body.SLIDE_TICKS);
        float speed = Vector2f.length(player.velocity.x, player.velocity.z);
        pace = Ease.follow(pace, stepping ? Math.min(1, speed / RUN_SPEED) : 0, 0.09f, dt);

        float swing = SWING * pace * Ease.mix(1, SPRINT_SWING, sprint);
        float across = swing * Ease.sin(Ease.PI * player.stride);
        float up = -0.6f * swing * Ease.cos(Ease.TURN * player.stride - 0.6f);
        float breath = BREATH * Ease.sin(Ease.TURN * BREATHS_PER_SECOND * clock);
        offset.reset().position.set(shift.value).add(across, up + breath, 0);
        offset.turn(turn.value.x + 1.4f * up + 2 * breath, turn.value.y + 1.2f * across, turn.value.z + 2.4f * across);
    }

    private void trail(PlayerView player, float dt) {
        float turning = Ease.clamp(Ease.wrap(player.yaw - yaw) / dt * LAG_SECONDS, -MAX_LAG, MAX_LAG);
        float nodding = Ease.clamp((player.pitch - pitch) / dt * LAG_SECONDS, -MAX_LAG, MAX_LAG);
        player.velocity.rotateY(player.yaw, travel);
        float rising = Ease.clamp(travel.y, -8, 8);
        turn.step(-nodding - rising * 0.006f, -turning, 0.9f * turning + BANK * travel.x, dt);
        shift.step(-DRAG * travel.x * 0.5f - 0.12f * turning, -DRAG * rising - 0.1f * nodding, -DRAG * travel.z, dt);
    }
}
