package sirocco.fx.camera;

import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.event.Damage;
import sirocco.core.event.Explosion;
import sirocco.core.event.Footfall;
import sirocco.core.event.WeaponFire;
import sirocco.core.level.Brush;
import sirocco.core.scene.Camera;
import sirocco.core.state.Body;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;

/** Places the camera: at the viewed player's eyes, over their body, behind them, where a spectator flies or on tour. */
public final class CameraRig {
    /** The picture shape that the field of view setting is measured on. */
    private static final float SETTING_ASPECT = 4f / 3;

    private static final float LEAN_ROLL = Ease.radians(9);
    private static final float SLIDE_ROLL = Ease.radians(-3);

    /** Someone who is down lies on their side, and their head swims. */
    private static final float DOWNED_ROLL = Ease.radians(13);

    private static final float DOWNED_SWAY = Ease.radians(1.5f);

    /** The share by which the view widens in a sprint. */
    private static final float SPRINT_WIDENING = 0.07f;

    /** Metres that the head sinks on each step of a run. */
    private static final float BOB = 0.012f;

    private static final float RUN_SPEED = 6;

    /** The chase camera's place from the eye: right, up and behind, in metres. */
    private static final Vector3fc BOOM = new Vector3f(0.55f, 0.3f, 2.6f);

    /** The ball that keeps the near plane out of walls. */
    private static final float CLEARANCE = 0.2f;

    private static final float BOOM_RETURN_SECONDS = 0.25f;
    private static final float CHASE_TURN_SECONDS = 0.08f;

    /** Where the camera ends up after a death: the metres from the body, and the angle down at it. */
    private static final float MOURNING_DISTANCE = 3;

    private static final float MOURNING_PITCH = Ease.radians(-38);
    private static final float MOURNING_SECONDS = 1.1f;

    /** Behind a grenade: its metres from the victim when the camera starts to back away, and where that ends up. */
    private static final float CAUSE_FAR = 12;

    private static final float CAUSE_BOOM = 3.3f;
    private static final float CAUSE_PITCH = Ease.radians(-16);
    private static final float CAUSE_TURN_SECONDS = 0.3f;

    /** The share of the way to the eye from which one sees through a scope and not at it, and the magnification beside it. */
    private static final float SCOPE_TAKES_OVER = 0.86f;

    private static final float ZOOM_BESIDE_SCOPE = 1.2f;

    private static final float FOCUS_RANGE = 120;
    private static final float FOCUS_SECONDS = 0.12f;

    private final Camera camera = new Camera();
    private final Jolts jolts = new Jolts();
    private final Terrain terrain;
    private final Tour tour;
    private final Vector3f pivot = new Vector3f();
    private final Vector3f offset = new Vector3f();
    private Graphics graphics;

    private int viewed = Config.NOBODY;
    private int life;
    private Snapshot.Viewpoint viewpoint = Snapshot.Viewpoint.EYES;
    private boolean fresh = true;
    private float yaw;
    private float pitch;
    private float sprint;
    private float slide;
    private float boom;
    private float down;
    private float downSeconds;
    private float deadSeconds;

    public CameraRig(Graphics graphics, Terrain terrain) {
        this.graphics = graphics;
        this.terrain = terrain;
        tour = new Tour(terrain);
    }

    public Camera camera() {
        return camera;
    }

    public void configure(Graphics newGraphics) {
        graphics = newGraphics;
    }

    /** Makes the next frame a cut. */
    public void reset() {
        fresh = true;
        removeOptic();
    }

    private void removeOptic() {
        camera.surroundFieldOfView = 0;
        camera.optic.presence = 0;
    }

    public void fired(WeaponFire shot) {
        if (shot.actor == viewed) {
            jolts.shot(shot.seed);
        }
    }

    public void landed(Footfall landing) {
        if (landing.actor == viewed) {
            jolts.landing(Math.abs(Units.real(landing.speed)));
        }
    }

    public void hurt(Damage damage) {
        if (damage.victim == viewed) {
            Units.real(damage.direction, offset);
            jolts.wound(damage.amount, offset.x * Ease.cos(yaw) + offset.z * Ease.sin(yaw));
        }
    }

    public void exploded(Explosion explosion) {
        if (explosion.kind == Explosion.Kind.BLAST) {
            jolts.blast(Units.real(explosion.point, offset).distance(camera.position), Units.real(explosion.radius));
        }
    }

    /**
     * Places the camera for a frame.
     *
     * @param zoom the magnification at full aim
     * @param scope whether that holds only within the sight's window
     * @param body where the viewed player's body lies, if they are dead
     */
    public void place(Snapshot snapshot, float zoom, boolean scope, Vector3fc body) {
        noticeCut(snapshot);
        jolts.step(snapshot.dt);
        camera.fieldOfView = fieldOfView(1);
        removeOptic();
        camera.defocus = 0;
        if (viewpoint == Snapshot.Viewpoint.TOUR) {
            tour.fly(snapshot.setup.level(), camera, snapshot.dt);
            return;
        }
        if (viewpoint == Snapshot.Viewpoint.FREE || viewed == Config.NOBODY) {
            camera.position.set(snapshot.freePosition);
            camera.look(snapshot.freeYaw, snapshot.freePitch, 0);
            return;
        }
        PlayerView player = snapshot.players.get(viewed);
        if (viewpoint == Snapshot.Viewpoint.CAUSE) {
            followCause(snapshot.freePosition, snapshot.players.get(snapshot.victim), snapshot.dt);
        } else if (!player.row.alive()) {
            lookAtBody(player, body, snapshot.dt);
        } else if (viewpoint == Snapshot.Viewpoint.CHASE) {
            chase(player, snapshot.dt);
        } else {
            lookFromEyes(player, snapshot.dt);
            focus(player, zoom, scope, snapshot.dt);
        }
    }

    private void noticeCut(Snapshot snapshot) {
        int newLife = snapshot.viewed == Config.NOBODY
                ? 0
                : snapshot.players.get(snapshot.viewed).row.vitals.get(Vitals.SPAWNS);
        camera.cut = fresh
                || snapshot.cut
                || snapshot.viewed != viewed
                || snapshot.viewpoint != viewpoint
                || newLife != life;
        fresh = false;
        viewed = snapshot.viewed;
        viewpoint = snapshot.viewpoint;
        life = newLife;
        if (camera.cut) {
            jolts.reset();
            sprint = 0;
            slide = 0;
            down = 0;
            deadSeconds = 0;
        }
    }

    private void lookFromEyes(PlayerView player, float dt) {
        Row<Body> body = player.row.body;
        sprint = Ease.follow(sprint, body.is(Body.SPRINTING) || body.is(Body.DASH_TICKS) ? 1 : 0, 0.18f, dt);
        slide = Ease.follow(slide, body.is(Body.SLIDE_TICKS) ? 1 : 0, 0.1f, dt);
        yaw = player.yaw;
        pitch = player.pitch;
        float jolt = graphics.has(Graphics.Effect.CAMERA_SHAKE) ? 1 : 0;
        float pace = body.is(Body.GROUNDED) ? (1 - slide) * (1 - player.aim) * pace(player) : 0;
        float bob = -BOB * pace * (0.5f + 0.5f * Ease.cos(Ease.TURN * player.stride));
        float roll = jolts.turn.z + SLIDE_ROLL * slide + 0.05f * Ease.hump(0, 0.4f, 1, player.mantle);
        down = Ease.follow(down, player.row.downed() ? 1 : 0, 0.3f, dt);
        downSeconds = player.row.downed() ? downSeconds + dt : 0;
        roll += down * (DOWNED_ROLL + DOWNED_SWAY * Ease.sin(1.3f * downSeconds));
        camera.position.set(player.eye).add(0, jolt * (jolts.height() + bob), 0);
        camera.look(yaw + jolt * jolts.turn.y, pitch + jolt * jolts.turn.x, LEAN_ROLL * player.lean + jolt * roll);
    }

    private static float pace(PlayerView player) {
        return Math.min(1, Vector2f.length(player.velocity.x, player.velocity.z) / RUN_SPEED);
    }

    private void focus(PlayerView player, float zoom, boolean scope, float dt) {
        float aim = Ease.smooth(0, 1, player.aim);
        float unaided = scope ? Math.min(zoom, ZOOM_BESIDE_SCOPE) : zoom;
        float width = Ease.mix(1 + SPRINT_WIDENING * Math.max(sprint, slide), 1 / unaided, aim);
        camera.fieldOfView = fieldOfView(width);
        if (scope && player.aim > SCOPE_TAKES_OVER) {
            camera.surroundFieldOfView = camera.fieldOfView;
            camera.fieldOfView = fieldOfView(Ease.mix(width, 1 / zoom, Ease.ramp(SCOPE_TAKES_OVER, 1, player.aim)));
        }
        camera.defocus = aim;
        if (aim > 0) {
            float distance = terrain.distance(player.eye, Units.look(yaw, pitch, offset), FOCUS_RANGE, Brush.SIGHT);
            camera.focusDistance =
                    camera.cut ? distance : Ease.follow(camera.focusDistance, distance, FOCUS_SECONDS, dt);
        }
    }

    private void chase(PlayerView player, float dt) {
        float catchUp = camera.cut ? 1 : Ease.follow(0, 1, CHASE_TURN_SECONDS, dt);
        yaw += Ease.wrap(player.yaw - yaw) * catchUp;
        pitch += (player.pitch - pitch) * catchUp;
        camera.look(yaw, pitch, 0);
        pivot.set(player.position.x, player.eye.y - CLEARANCE, player.position.z);
        swingOut(camera.rotation.transform(BOOM, offset), dt);
    }

    /** Looks past the cause toward the victim, and backs away as the two meet, so that the blast fits in the picture. */
    private void followCause(Vector3fc cause, PlayerView victim, float dt) {
        offset.set(victim.position).sub(cause);
        float gap = Vector2f.length(offset.x, offset.z);
        float near = Ease.smooth(CAUSE_FAR, CAUSE_FAR / 3, gap);
        float toVictim = gap > CLEARANCE ? (float) Math.atan2(offset.x, -offset.z) : camera.cut ? victim.yaw : yaw;
        yaw += Ease.wrap(toVictim - yaw) * (camera.cut ? 1 : Ease.follow(0, 1, CAUSE_TURN_SECONDS, dt));
        pitch = Ease.mix(CAUSE_PITCH / 2, CAUSE_PITCH, near);
        camera.look(yaw, pitch, 0);
        pivot.set(cause).add(0, 1.5f * CLEARANCE, 0);
        float back = Ease.mix(CAUSE_BOOM / 3, CAUSE_BOOM, near);
        swingOut(camera.rotation.transform(offset.set(0, 0, back)), dt);
    }

    private void lookAtBody(PlayerView player, Vector3fc body, float dt) {
        if (camera.cut) {
            yaw = player.yaw;
            pitch = player.pitch;
            pivot.set(player.eye);
        } else if (deadSeconds == 0) {
            pivot.set(camera.position);
            boom = 1;
        }
        deadSeconds += dt;
        float away = 1 - (float) Math.pow(1 - Ease.ramp(0, MOURNING_SECONDS, deadSeconds), 3);
        pitch = Ease.follow(pitch, MOURNING_PITCH, MOURNING_SECONDS / 3, dt);
        camera.look(yaw, pitch, 0);
        offset.set(body).add(0, 2 * CLEARANCE, 0).lerp(pivot, Ease.follow(1, 0, MOURNING_SECONDS / 3, dt));
        terrain.roll(pivot, offset, CLEARANCE);
        pivot.set(terrain.end);
        swingOut(camera.rotation.transform(offset.set(0, 0, MOURNING_DISTANCE * away)), dt);
    }

    /** Moves out from the pivot as far as walls allow. It is pushed in at once, and eases back out. */
    private void swingOut(Vector3f reach, float dt) {
        terrain.roll(pivot, camera.position.set(pivot).add(reach), CLEARANCE);
        float free = reach.lengthSquared() > 0 ? terrain.end.distance(pivot) / reach.length() : 1;
        boom = camera.cut ? free : Math.min(free, Ease.follow(boom, free, BOOM_RETURN_SECONDS, dt));
        camera.position.set(pivot).fma(boom, reach);
    }

    /** The vertical field of view that shows so many times as much as the player's setting. */
    private float fieldOfView(float factor) {
        double half = Ease.radians(graphics.fieldOfView()) / 2;
        return (float) (2 * Math.atan(factor * Math.tan(half) / SETTING_ASPECT));
    }
}
