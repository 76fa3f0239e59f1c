package sirocco.fx.figure;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.BodyCapsule;
import sirocco.core.body.HitShapes;
import sirocco.core.body.Joint;
import sirocco.core.body.Posture;
import sirocco.core.event.Damage;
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
import sirocco.fx.motion.Spring;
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
    private static final Transform SPRINT = Track.still(0, -150, -40, -24, -48, -18);
    private static final Transform TUCKED = Track.still(20, -170, -110, -52, -62, -10);
    private static final Transform CHEEK_WELD = Track.still(28, -26, 26, -10, 0, 13);

    /** A reload lifts the gun into its owner's view; seen from outside it goes down as far instead. */
    private static final float RELOAD_LOWERING = 1.75f;

    /** The share of the hips' sinking that reaches the head, which must stay within its hit shape. */
    private static final float HEAD_SINK = 0.5f;

    /** Metres that a wound of a hundred points throws the chest, and the most that any does. */
    private static final float FLINCH = 0.16f;

    private static final float MAX_FLINCH = 0.05f;
    private static final float LEAN_ROLL = Units.radians(HitShapes.LEAN_ROLL);

    private static final float DOWNED_HEAD_ROLL = Ease.radians(28);

    public final Skeleton skeleton = new Skeleton();
    public final Transform gun = new Transform();

    private final Terrain terrain;
    private final LegPoser legs;
    private final Slump slump = new Slump();
    private final Posture posture = new Posture();
    private final HitShapes shapes = HitShapes.stiff();
    private final Spring flinch = new Spring(3.6f, 0.55f);
    private final Transform aim = new Transform();
    private final Transform view = new Transform();
    private final Transform head = new Transform();
    private final Grasp grasp = new Grasp();
    private final Vector3f shift = new Vector3f();
    private int life = -1;
    private float slide;
    private float tuck;
    private float clock;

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

    public void hurt(Vector3fc direction, int amount) {
        float distance = Math.min(MAX_FLINCH, FLINCH * amount / Damage.HEAVIEST_BLOW);
        flinch.kick(direction.x() * distance, -0.3f * distance, direction.z() * distance);
    }

    public void landed(float speed) {
        flinch.kick(0, -Math.min(MAX_FLINCH, 0.008f * speed), 0);
    }

    public void pose(PlayerView player, GunHandler bearer, float dt) {
        boolean fresh = life != player.row.vitals.get(Vitals.SPAWNS);
        life = player.row.vitals.get(Vitals.SPAWNS);
        float sliding = Units.real(player.row.body.get(Body.SLIDE));
        slide = fresh ? sliding : Ease.follow(slide, sliding, 0.012f, dt);
        clock = fresh ? player.row.slot : clock + dt;
        if (fresh) {
            flinch.reset();
        }
        flinch.step(dt);
        feelForWall(player, bearer.layout(), fresh ? Float.MAX_VALUE : dt);
        takeHitShapes(player);
        float sink = legs.pose(player, skeleton, slide, fresh, dt);
        swayTrunk(player, bearer, sink);
        slump.follow(player, fresh, dt);
        slump.roll(skeleton, player.yaw, clock);
        holdGun(player, bearer);
        turnHead(player, bearer);
        skeleton.skin();
    }

    /** The gun is lowered before a wall, so that its muzzle does not show on the other side. */
    private void feelForWall(PlayerView player, Layout layout, float dt) {
        float reach = Math.max(0.6f, (layout.butt() + layout.muzzle()) * Transform.MILLIMETRE);
        float room = terrain.distance(player.eye, Units.look(player.yaw, player.pitch, shift), reach, Brush.SIGHT);
        tuck = Ease.follow(tuck, (float) Math.sqrt(Ease.ramp(reach, Units.real(BodyCapsule.RADIUS), room)), 0.08f, dt);
    }

    private void takeHitShapes(PlayerView player) {
        player.posture(posture).slide = Units.fixed(slide);
        shapes.pose(posture);
        for (int i = 0; i < Skeleton.JOINTS.size(); i++) {
            Joint joint = Skeleton.JOINTS.get(i);
            Units.real(shapes.joint(joint), skeleton.at(joint));
        }
    }

    /** Leans the body into its run, and rocks it with the steps, with recoil and with wounds. */
    private void swayTrunk(PlayerView player, GunHandler bearer, float sink) {
        float stoop =
                0.045f * bearer.sprint() + 0.06f * Ease.hump(0, 0.5f, 1, player.mantle) - 0.7f * bearer.shove.value.z;
        Units.look(player.yaw, 0, shift).mul(stoop).add(flinch.value);
        shift.y += 0.003f * Ease.sin(1.7f * clock) - HEAD_SINK * sink;
        skeleton.at(Joint.CHEST).fma(0.7f, shift);
        skeleton.at(Joint.HEAD).add(shift);
        Vector3f neck = skeleton.at(Joint.NECK).add(shift);

        float rock = Ease.cos(Ease.PI * player.stride) * legs.gait.moving * (0.04f + 0.16f * bearer.sprint());
        float twist = 0.2f * legs.gait.hipTurn - rock - 0.2f * bearer.sprint() - 0.45f * bearer.work.freedom;
        for (int i = 0; i < Skeleton.ARMS.size(); i++) {
            skeleton.at(Skeleton.ARMS.get(i).root())
                    .add(shift)
                    .sub(neck)
                    .rotateY(-twist)
                    .add(neck);
        }

        aim.reset().position.set(neck);
        aim.turn(0, player.yaw - 0.8f * rock * bearer.sprint(), LEAN_ROLL * player.lean)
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
        view.nudge(SPRINT, bearer.sprint())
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
        float weld = Ease.mix(0.35f, 1, Ease.smooth(0, 1, player.aim))
                * (1 - bearer.sprint())
                * (bearer.layout().shouldered() ? 1 : 0.4f);
        view.reset().nudge(CHEEK_WELD, weld);
        head.reset().position.set(skeleton.at(Joint.HEAD));
        head.turn(0, player.yaw, 0.6f * LEAN_ROLL * player.lean + DOWNED_HEAD_ROLL * slump.share())
                .turn(0.75f * player.pitch, 0, 0)
                .enter(view);
        skeleton.at(Joint.HEAD).set(head.position);
        skeleton.turn(Joint.HEAD).set(head.rotation);
    }
}
