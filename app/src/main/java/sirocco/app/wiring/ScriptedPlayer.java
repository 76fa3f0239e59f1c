package sirocco.app.wiring;

import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.event.PlayerEvent;
import sirocco.core.input.Input;
import sirocco.core.level.Brush;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.view.Controls;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;

/**
 * Stands in for the person at the keyboard. It runs wherever there is most room, turns to any enemy in sight and fires,
 * knowing only what a screen would show.
 */
public final class ScriptedPlayer implements Subsystem {
    /** Radians a tick: 270 degrees a second. */
    private static final float TURN = (float) Math.toRadians(270) / Config.TICK_RATE;

    private static final float ON_TARGET = (float) Math.toRadians(2);
    private static final float CHEST_BELOW_EYE = 0.35f;
    private static final int CHOOSE_EVERY_TICKS = Config.ticks(500);
    private static final int WAYS_TRIED = 5;
    private static final float WAY_SPREAD = 1.2f;
    private static final int LOOK_AHEAD = Fixed.of(20);
    private static final int CRAMPED = Fixed.of(3);
    private static final int KNEE = Fixed.centimetres(60);
    private static final int BURST_TICKS = Config.ticks(300);
    private static final int PAUSE_TICKS = Config.ticks(150);

    /** With nobody to shoot at it still fires a burst this often, so that a short run has shots to check. */
    private static final int IDLE_BURST_EVERY_TICKS = Config.ticks(2_000);

    private final Ray ray = new Ray();
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private final Vector3f offset = new Vector3f();
    private @Nullable Snapshot snapshot;
    private boolean ready;
    private float yaw;
    private float pitch;
    private float heading;

    @Override
    public String id() {
        return "script";
    }

    @Override
    public void start(Context context) {
        context.on(Topics.MATCH_FRAME, frame -> snapshot = frame);
        context.on(Topics.PLAYER_SPAWN, this::spawned);
        context.on(Topics.SESSION_STATUS, status -> getReady(status, context));
        context.answer(Topics.INPUT_CONTROLS, controls -> fill(controls, context));
    }

    /** It holds up no lobby. */
    private void getReady(Status status, Context context) {
        if (status.lobby.open() && !ready) {
            context.bus().emit(Topics.SESSION_REQUEST, new Request.Ready(true));
        }
        ready = status.lobby.open();
    }

    private void spawned(PlayerEvent spawn) {
        if (snapshot != null && spawn.actor == snapshot.local) {
            yaw = Units.radians(spawn.value);
            heading = yaw;
        }
    }

    private void fill(Controls controls, Context context) {
        if (controls.forTick) {
            controls.input = snapshot == null || snapshot.local == Config.NOBODY || snapshot.killCam
                    ? input(Input.STILL, 0)
                    : play(snapshot, controls.tick, context);
        }
        controls.yaw = yaw;
        controls.pitch = pitch;
    }

    private long play(Snapshot frame, int tick, Context context) {
        PlayerView self = frame.players.get(frame.local);
        if (findEnemy(frame, self, context.bus())) {
            float error =
                    turnTo((float) Math.atan2(offset.x, -offset.z), (float) Math.asin(offset.y / offset.length()));
            boolean fire = error < ON_TARGET && tick % (BURST_TICKS + PAUSE_TICKS) < BURST_TICKS;
            int strafe = tick / Config.TICK_RATE % 2 == 0 ? Angle.QUARTER : -Angle.QUARTER;
            return input(Input.moveToward(strafe), Input.AIM | (fire ? Input.FIRE : 0));
        }
        if (tick % CHOOSE_EVERY_TICKS == 0) {
            chooseHeading(self, context);
        }
        turnTo(heading, 0);
        return input(Input.FORWARD, tick % IDLE_BURST_EVERY_TICKS < BURST_TICKS ? Input.FIRE : 0);
    }

    /** Leaves the way to the nearest enemy in sight in {@link #offset}. */
    private boolean findEnemy(Snapshot frame, PlayerView self, EventBus bus) {
        float nearest = Float.MAX_VALUE;
        for (int slot = 0; slot < frame.players.size(); slot++) {
            PlayerView other = frame.players.get(slot);
            float distance = other.eye.distance(self.eye);
            if (other.row.alive() && other.row.team() != self.row.team() && distance > 0 && distance < nearest) {
                ray.mask = Brush.SIGHT;
                if (!bus.ask(Topics.PHYSICS_RAY, ray.between(Units.fixed(self.eye, from), Units.fixed(other.eye, to)))
                        .hit) {
                    nearest = distance;
                    other.eye.sub(self.eye, offset).sub(0, CHEST_BELOW_EYE, 0);
                }
            }
        }
        return nearest < Float.MAX_VALUE;
    }

    private void chooseHeading(PlayerView self, Context context) {
        int most = 0;
        Units.fixed(self.position, ray.origin).y += KNEE;
        ray.mask = Brush.BODIES;
        ray.range = LOOK_AHEAD;
        for (int i = 0; i < WAYS_TRIED; i++) {
            float way = yaw + context.random().range(-WAY_SPREAD, WAY_SPREAD);
            ray.direction.look(Units.angle(way), 0);
            int room = context.bus().ask(Topics.PHYSICS_RAY, ray).distance;
            if (room > most) {
                most = room;
                heading = way;
            }
        }
        if (most < CRAMPED) {
            heading = yaw + (float) Math.PI;
        }
    }

    /** Returns the angle that is still to go. */
    private float turnTo(float wantedYaw, float wantedPitch) {
        float across = (float) Math.IEEEremainder(wantedYaw - yaw, 2 * Math.PI);
        float up = wantedPitch - pitch;
        yaw = (float) Math.IEEEremainder(yaw + Math.max(-TURN, Math.min(TURN, across)), 2 * Math.PI);
        pitch += Math.max(-TURN, Math.min(TURN, up));
        return Math.abs(across) + Math.abs(up);
    }

    private long input(int move, int buttons) {
        return Input.of(Units.angle(yaw), Units.angle(pitch), move, buttons, Input.NO_ACTION);
    }
}
