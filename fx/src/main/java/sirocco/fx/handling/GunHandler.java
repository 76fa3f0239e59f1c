package sirocco.fx.handling;

import java.util.List;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Content;
import sirocco.core.noise.Noise;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Grenade;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.gun.FittedGun;
import sirocco.fx.gun.Gadget;
import sirocco.fx.gun.GunMeshes;
import sirocco.fx.gun.Layout;
import sirocco.fx.hand.BodySide;
import sirocco.fx.hand.Digit;
import sirocco.fx.hand.Grasp;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Spring;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;

/** One player's gun and hands through time, whoever is looking at them. */
public final class GunHandler {
    /** The middle of a grenade in the left hand, from the wrist. */
    public static final Transform GRENADE_IN_PALM = Track.still(8, -45, 78, 0, 0, 90);

    /** An interrupted gesture fades into the next over this time. */
    private static final float BLEND_SECONDS = 0.14f;

    private static final float COOK_SECONDS = 0.45f;
    private static final float SELECT_SECONDS = 0.3f;

    /** So long after a shot, nothing moves any more. */
    private static final float SETTLED_SECONDS = 1;

    /** A bolt that is worked by hand throws its case once it is this share of the way back. */
    private static final float EJECTING = 0.85f;

    private static final float TRIGGER_SWING = Ease.radians(16);

    /** One shot's throw of a rifle: metres back, and radians of climb and of twist. */
    private static final float SHOVE = 0.021f;

    private static final float CLIMB = Ease.radians(1.5f);
    private static final float TWIST = Ease.radians(1.3f);

    public final HandlingPose work = new HandlingPose();

    /** The gun's recoil: its shift in metres, and its pitch, yaw and roll. */
    public final Spring shove = new Spring(6.5f, 0.62f);

    public final Spring climb = new Spring(5, 0.5f);

    private final MovingParts moving = new MovingParts();

    /** A matrix for each {@link GunBone}. */
    public final List<Matrix4f> parts = moving.bones;

    private final GunMeshes armoury;
    private final BoltWork bolt = new BoltWork();
    private final Reload reload = new Reload(bolt);
    private final RoundLoading rounds = new RoundLoading(bolt);
    private final Inspection inspection = new Inspection(bolt, reload);
    private final GadgetUse gadget = new GadgetUse();
    private final HandlingPose before = new HandlingPose();
    private final Grasp loose = new Grasp();
    private FittedGun gun;
    private Activity activity = Activity.READY;
    private int life = -1;
    private int grenade;
    private float zoom = 1;
    private float sprint;
    private float sinceChange;
    private float sinceShot = SETTLED_SECONDS;
    private float sinceSelected = SELECT_SECONDS;
    private boolean selfLoading = true;

    /** Whether a spent case is still in the gun. */
    private boolean spent;

    public GunHandler(GunMeshes armoury) {
        this.armoury = armoury;
        gun = armoury.usual();
    }

    public FittedGun gun() {
        return gun;
    }

    public Layout layout() {
        return gun.layout();
    }

    /** The magnification of the sights. */
    public float zoom() {
        return zoom;
    }

    /** The share by which the gun is lowered for a sprint. */
    public float sprint() {
        return sprint;
    }

    /** The kind of {@link Grenade} that the left hand holds. */
    public int grenade() {
        return grenade;
    }

    /** The gadget that the left hand holds, if any. */
    public @Nullable Gadget gadget() {
        return gadget.held;
    }

    /** Where that is, from the wrist. */
    public Transform gadgetInHand() {
        return gadget.inHand;
    }

    /** Makes the next frame the first. */
    public void reset() {
        life = -1;
        sinceShot = SETTLED_SECONDS;
        sinceSelected = SELECT_SECONDS;
        spent = false;
        shove.reset();
        climb.reset();
    }

    /** Says, once for each shot, that its case leaves the gun now. */
    public boolean ejects() {
        boolean ejects = spent && (selfLoading || work.bolt > EJECTING);
        spent &= !ejects;
        return ejects && layout().action().works().throwsCases();
    }

    public void turnedSelector() {
        sinceSelected = 0;
    }

    public void fired(int seed) {
        float kick = layout().action().kick();
        float side = 2 * Noise.hash(seed, 0) - 1;
        sinceShot = 0;
        spent = true;
        sprint = Math.min(sprint, 0.3f);
        shove.kick(0.1f * SHOVE * kick * side, 0.1f * SHOVE * kick, SHOVE * kick);
        climb.kick(
                CLIMB * kick * (layout().shouldered() ? 1 : 5),
                0.3f * CLIMB * kick * side,
                TWIST * (2 * Noise.hash(seed, 1) - 1));
    }

    public void update(PlayerView player, Content content, float dt) {
        Row<Arms> arms = player.row.arms;
        boolean fresh = life != player.row.vitals.get(Vitals.SPAWNS);
        life = player.row.vitals.get(Vitals.SPAWNS);
        notice(Activity.of(player.row), takeUp(content, arms.get(Arms.WEAPON)) || fresh);
        sinceChange += dt;
        sinceShot += dt;
        sinceSelected += dt;
        boolean running = player.row.body.is(Body.SPRINTING) && activity == Activity.READY;
        sprint = fresh ? (running ? 1 : 0) : Ease.follow(sprint, running ? 1 : 0, running ? 0.11f : 0.05f, dt);
        shove.step(dt);
        climb.step(dt);
        play(player, content);
        if (sinceChange < BLEND_SECONDS) {
            work.mix(before, Ease.smooth(BLEND_SECONDS, 0, sinceChange));
        }
        boolean holding =
                activity == Activity.COOK || (activity == Activity.THROW && player.activity < Gestures.RELEASE);
        grenade = holding ? arms.get(Arms.HELD_GRENADE) : Grenade.FREE;
        moving.pose(gun, work, sinceShot, selfLoading);
    }

    /** Finds a hand, given where the gun and the view are. */
    public Grasp hand(BodySide side, Transform place, Transform view, Grasp into) {
        if (side == BodySide.RIGHT) {
            into.carry(place, work.firing).fingers.squeeze(Digit.INDEX, TRIGGER_SWING * MovingParts.pull(sinceShot));
            return into;
        }
        into.carry(place, work.onGun);
        return work.freedom > 0 ? into.mix(loose.carry(view, work.free), work.freedom) : into;
    }

    /** Says whether the gun is another than before. */
    private boolean takeUp(Content content, int id) {
        FittedGun was = gun;
        if (content.hasWeapon(id)) {
            gun = armoury.gun(content, id);
            selfLoading = content.weapon(id).handling().boltTicks() == 0;
            zoom = Units.real(content.weapon(id).handling().zoom());
        }
        return !gun.equals(was);
    }

    private void notice(Activity now, boolean abruptly) {
        if (abruptly) {
            sinceChange = COOK_SECONDS;
        } else if (now != activity) {
            before.mix(work, 1);
            sinceChange = 0;
        }
        activity = now;
    }

    private void play(PlayerView player, Content content) {
        gadget.held = null;
        work.rest(layout(), player.row.arms.get(Arms.MAGAZINE) == 0);
        boolean mayFire = activity == Activity.READY || activity == Activity.BOLT;
        work.firing.fingers.mix(layout().holds().offTrigger(), mayFire ? sprint : 1);
        switch (activity) {
            case READY -> Gestures.climb(player.mantle, work);
            case DRAW -> Gestures.draw(player.activity, layout(), work);
            case RELOAD, RELOAD_EMPTY ->
                reload.play(player.activity, activity == Activity.RELOAD_EMPTY, layout(), work);
            case MELEE -> Gestures.melee(player.activity, work);
            case COOK -> Gestures.cook(sinceChange / COOK_SECONDS, work);
            case THROW -> Gestures.hurl(player.activity, work);
            case CAST -> {
                int skill = player.row.arms.get(Arms.CASTING);
                if (content.hasSkill(skill)) {
                    gadget.play(content.skill(skill), player.activity, work);
                }
            }
            case BOLT -> bolt.afterShot(player.activity, layout(), work);
            case OPEN -> rounds.open(player.activity, layout(), work);
            case LOAD_ROUND -> rounds.load(player.activity, layout(), work);
            case CLOSE -> rounds.close(player.activity, layout(), work);
            case WORK -> Gestures.tap(sinceChange, work);
            case INSPECT -> inspection.play(player.activity, layout(), work);
        }
        Gestures.select(sinceSelected / SELECT_SECONDS, work);
    }
}
