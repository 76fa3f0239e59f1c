package sirocco.fx.figure;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.BodyCapsule;
import sirocco.core.body.HitShapes;
import sirocco.core.body.Joint;
import sirocco.core.body.Posture;
import sirocco.core.level.Brush;
import sirocco.core.state.Activity;
import sirocco.core.state.Body;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.gun.Layout;
import sirocco.fx.hand.BodySide;
import sirocco.fx.hand.Grasp;
import sirocco.fx.handling.GunHandler;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;

/** A living soldier. Each frame it takes the still pose of the hit shapes, and adds steps, breath, recoil and the gun to it. */
public final class Figure {
    /** The trigger of a shouldered gun, from the neck: ready, and with the cheek on the stock. */
    private static final Transform READY = Track.still(105, -22, -25, 0, 0, -4);

    private static final Transform AIMED = Track.still(72, 50, -35, 0, 0, 0);

    /** The same for a pistol. */
    private static final Transform PISTOL_READY = Track.still(70, -20, 390, 0, 0, -5);

    private static final Transform PISTOL_AIMED = Track.still(35, 105, 440, 0, 0, 0);
    /** A gun that has not been needed for these seconds sinks to the low ready. */
    private static final float ALERT_SECONDS = 1.5f;

    private static final Transform LOW_READY = Track.still(-8, -40, -8, -17, -10, -8);
    private static final Transform SPRINT = Track.still(0, -170, -30, -28, -50, -18);
    private static final Transform TUCKED = Track.still(20, -170, -110, -52, -62, -10);
    private static final Transform CHEEK_WELD = Track.still(26, -18, 22, -10, 0, 13);

    /** The left wrist, from the head, of someone who shields their face from a blast. */
    private static final Transform SHIELDING = Track.still(10, 10, 160, 35, 105, -70);

    /** The radians by which an idle head turns to look about, and turns away from a blast. */
    private static final float GLANCE = 0.4f;

    private static final float AVERTING = 0.6f;

    /** A reload lifts the gun into its owner's view; seen from outside it goes down as far instead. */
    private static final float RELOAD_LOWERING = 1.75f;

    /** The share of the hips' sinking that reaches the head, which must stay within its hit shape. */
    private static final float HEAD_SINK = 0.5f;

    /** The radians by which a shooter's shoulders are turned, besides the turn of their hit shapes, and a sprint rocks them. */
    private static final float BLADED = 0.07f;

    private static final float ROCK = 0.24f;
    private static final float PELVIS_TUCK = Ease.radians(8);

    /** Metres by which the hips of someone who stands drift from foot to foot. */
    private static final float DRIFT = 0.014f;

    /** A shooter leans into the gun: metres by which the hips go back and down, the neck forward, and the shoulders up. */
    private static final float BRACED_BACK = 0.025f;

    private static final float BRACED_DOWN = 0.02f;
    private static final float BRACED_FORWARD = 0.025f;
    private static final float SHRUG = 0.022f;

    private static final float LEAN_ROLL = Units.radians(HitShapes.LEAN_ROLL);

    private static final float DOWNED_HEAD_ROLL = Ease.radians(28);

    public final Skeleton skeleton = new Skeleton();
    public final Transform gun = new Transform();

    private final Terrain terrain;
    private final LegPoser legs;
    private final Slump slump = new Slump();
    private final Posture posture = new Posture();
    private final HitShapes shapes = HitShapes.striding();
    private final Flinch flinch = new Flinch();
    private final Momentum momentum = new Momentum();
    private final Sling sling = new Sling();
    private final Effort effort = new Effort();
    private final Transform aim = new Transform();
    private final Transform view = new Transform();
    private final Transform head = new Transform();
    private final Grasp grasp = new Grasp();
    private final Vector3f shift = new Vector3f();
    private final Vector3f ahead = new Vector3f();
    private int life = -1;
    private float slide;
    private float tuck;
    private float clock;
    private float yaw;
    private float sinceAlert;

    /** From 0 to 1, how far someone who stands still leans into the gun. */
    private float braced;

    /** From 0 to 1, how far the gun has sunk to the low ready. */
    private float idle;

    public Figure(Terrain terrain) {
        this.terrain = terrain;
        legs = new LegPoser(terrain);
    }

    /** The number of the life that it shows. */
    public int life() {
        return life;
    }

    /** Makes the next frame the first. */
    public void reset() {
        life = -1;
    }

    public void hurt(Vector3fc point, Vector3fc direction, int amount) {
        flinch.struck(skeleton, yaw, point, direction, amount);
    }

    public void landed(float speed) {
        flinch.landed(yaw, speed);
    }

    /** Brings the gun up at once, so that the shot leaves along its barrel. */
    public void fired() {
        sinceAlert = 0;
        flinch.fired(yaw);
    }

    public void blasted(Vector3fc centre, float radius) {
        flinch.blasted(skeleton, centre, radius);
    }

    public void pose(PlayerView player, GunHandler bearer, float dt) {
        boolean fresh = life != player.row.vitals.get(Vitals.SPAWNS);
        life = player.row.vitals.get(Vitals.SPAWNS);
        float sliding = Units.real(player.row.body.get(Body.SLIDE));
        slide = fresh ? sliding : Ease.follow(slide, sliding, 0.012f, dt);
        clock = fresh ? player.row.slot : clock + dt;
        if (fresh) {
            flinch.reset();
            sling.reset();
            sinceAlert = 2 * ALERT_SECONDS;
        }
        yaw = player.yaw;
        sinceAlert = player.aim >= 1 ? 0 : sinceAlert + dt;
        flinch.step(dt);
        momentum.follow(player, LegPoser.stepping(player), fresh, dt);
        effort.follow(player, fresh ? Float.MAX_VALUE : dt);
        feelForWall(player, bearer.layout(), fresh ? Float.MAX_VALUE : dt);
        takeHitShapes(player);
        float upright = (1 - player.prone) * (1 - slide);
        skeleton.tuck = PELVIS_TUCK * upright;
        float still = Ease.smooth(1, 0, momentum.pace.length());
        braced = upright * (1 - player.crouch) * still * Ease.mix(0.4f, 1, player.aim);
        shiftHips(player, upright);
        float twist = upright * (momentum.winding + Effort.twist(effort.hips));
        float sink = legs.pose(player, skeleton, slide, twist, fresh, dt);
        swayTrunk(player, bearer, upright, sink);
        slump.follow(player, fresh, dt);
        slump.roll(skeleton, player.yaw, clock);
        holdGun(player, bearer);
        turnHead(player, bearer);
        skeleton.skin();
        sling.hang(skeleton, gun, bearer.layout(), momentum.surge, dt);
    }

    /** The gun is lowered before a wall, so that its muzzle does not show on the other side. */
    private void feelForWall(PlayerView player, Layout layout, float dt) {
        float reach = Math.max(0.6f, (layout.butt() + layout.muzzle()) * Transform.MILLIMETRE);
        float room = terrain.distance(player.eye, Units.look(player.yaw, player.pitch, shift), reach, Brush.SIGHT);
        tuck = Ease.follow(tuck, (float) Math.sqrt(Ease.ramp(reach, Units.real(BodyCapsule.RADIUS), room)), 0.08f, dt);
    }

    private void takeHitShapes(PlayerView player) {
        player.posture(posture).slide = Units.fixed(slide);
        posture.paceX = Units.fixed(momentum.pace.x);
        posture.paceZ = Units.fixed(momentum.pace.z);
        posture.sprinting = false;
        shapes.pose(posture);
        for (int i = 0; i < Skeleton.JOINTS.size(); i++) {
            Joint joint = Skeleton.JOINTS.get(i);
            Units.real(shapes.joint(joint), skeleton.at(joint));
        }
    }

    /** Moves the hips with the body's weight, with what the hands do and with wounds. The legs then bend to suit. */
    private void shiftHips(PlayerView player, float upright) {
        shift.set(DRIFT * Ease.sin(0.7f * clock) * (1 - legs.gait.moving), -BRACED_DOWN * braced, BRACED_BACK * braced)
                .add(effort.hips.position)
                .rotateY(-player.yaw)
                .add(momentum.hips.value);
        flinch.moveHips(shift).mul(upright * (1 - 0.5f * player.crouch));
        skeleton.at(Joint.LEFT_HIP).add(shift);
        skeleton.at(Joint.RIGHT_HIP).add(shift);
        skeleton.at(Joint.CHEST).fma(0.3f, shift);
        legs.gait.lunge = -2.4f * Math.min(0, effort.hips.position.z) * (1 - player.crouch);
    }

    /** Rocks the chest against the hips with each step, and with recoil, work and wounds. */
    private void swayTrunk(PlayerView player, GunHandler bearer, float upright, float sink) {
        shift.set(0, 0.003f * Ease.sin(1.7f * clock) - HEAD_SINK * sink, 0.7f * bearer.shove.value.z)
                .fma(upright, effort.chest.position)
                .rotateY(-player.yaw)
                .fma(-0.15f, momentum.hips.value);
        flinch.moveChest(shift, yaw).y += 0.75f * momentum.hips.value.y;
        skeleton.at(Joint.CHEST).fma(0.7f, shift);
        skeleton.at(Joint.HEAD).add(shift);
        Vector3f neck =
                skeleton.at(Joint.NECK).add(shift.fma(BRACED_FORWARD * braced, Units.look(player.yaw, 0, ahead)));

        float rock = Ease.cos(Ease.PI * player.stride) * legs.gait.moving * Ease.mix(0.06f, ROCK, bearer.sprint());
        float work = upright * Effort.twist(effort.chest) + flinch.turn.value.y;
        float twist = 0.1f * legs.gait.hipTurn
                + 0.3f * momentum.winding
                + Ease.mix(BLADED * upright * (1 - legs.gait.moving), -0.2f, bearer.sprint())
                - rock
                + work;
        for (int i = 0; i < Skeleton.ARMS.size(); i++) {
            skeleton.at(Skeleton.ARMS.get(i).root())
                    .add(shift)
                    .add(0, SHRUG * braced, 0)
                    .sub(neck)
                    .rotateY(-twist)
                    .add(neck);
        }

        aim.reset().position.set(neck);
        aim.turn(0, player.yaw - rock * bearer.sprint() + 0.3f * work, LEAN_ROLL * player.lean)
                .turn(player.pitch, 0, 0);
    }

    private void holdGun(PlayerView player, GunHandler bearer) {
        Layout layout = bearer.layout();
        float raised = Ease.smooth(0, 1, player.aim);
        if (layout.shouldered()) {
            view.set(READY).mix(AIMED, raised).position.z -= layout.butt() * Transform.MILLIMETRE;
        } else {
            view.set(PISTOL_READY).mix(PISTOL_AIMED, raised);
        }
        idle = Ease.smooth(ALERT_SECONDS, 1.4f * ALERT_SECONDS, sinceAlert) * (1 - raised) * (1 - player.prone);
        view.nudge(LOW_READY, idle * (1 - bearer.sprint()) * (1 - tuck))
                .nudge(SPRINT, bearer.sprint())
                .nudge(TUCKED, tuck * (1 - bearer.sprint()))
                .nudge(bearer.work.gun, 1);
        view.position.y -= RELOAD_LOWERING * Math.max(0, bearer.work.gun.position.y);
        Vector3fc climb = bearer.climb.value;
        gun.set(aim).enter(view).move(0, 0, bearer.shove.value.z).turn(climb.x(), climb.y(), climb.z());

        view.set(aim).position.set(skeleton.at(Joint.HEAD));
        for (int i = 0; i < Skeleton.ARMS.size(); i++) {
            Skeleton.Chain arm = Skeleton.ARMS.get(i);
            Transform wrist = bearer.hand(arm.side(), gun, view, grasp).wrist;
            if (arm.side() == BodySide.LEFT && !Activity.of(player.row).reloading()) {
                effort.swing(view, bearer.work.freedom, wrist);
                wrist.mix(head.set(view).enter(SHIELDING), idle * flinch.shielding);
                slump.clutch(skeleton, wrist);
            }
            reach(arm, wrist);
        }
    }

    /** The elbow points the way that its hit shape does. The shoulder gives before the hand leaves the gun. */
    private void reach(Skeleton.Chain arm, Transform wrist) {
        Vector3f shoulder = skeleton.at(arm.root());
        Vector3f elbow = skeleton.at(arm.middle());
        Vector3f hand = skeleton.at(arm.end());
        elbow.sub(shoulder.lerp(hand, 0.5f, shift)).add(aim.direction(0.03f * arm.side().sign, 0, 0.04f, shift));
        Skeleton.ARM.tether(hand.set(wrist.position), shoulder);
        Skeleton.ARM.bend(shoulder, hand, elbow, elbow);
        skeleton.turn(arm.end()).set(wrist.rotation);
    }

    private void turnHead(PlayerView player, GunHandler bearer) {
        float weld = Ease.mix(0.4f, 1, Ease.smooth(0, 1, player.aim))
                * (1 - bearer.sprint())
                * (bearer.layout().shouldered() ? 1 : 0.4f);
        view.reset().nudge(CHEEK_WELD, weld);
        head.reset().position.set(skeleton.at(Joint.HEAD));
        float glance = GLANCE * Ease.sin(0.9f * clock) * Ease.sin(0.37f * clock) * (1 - legs.gait.moving);
        float aside = idle * Ease.mix(glance, AVERTING, flinch.shielding);
        head.turn(0, player.yaw + aside, 0.6f * LEAN_ROLL * player.lean + DOWNED_HEAD_ROLL * slump.share())
                .turn(0.75f * player.pitch + flinch.nod(), 0, flinch.turn.value.z)
                .enter(effort.head)
                .enter(view);
        skeleton.at(Joint.HEAD).set(head.position);
        skeleton.turn(Joint.HEAD).set(head.rotation);
    }
}
