package sirocco.fx.held;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Brush;
import sirocco.core.state.Body;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.gun.Layout;
import sirocco.fx.gun.SightLine;
import sirocco.fx.handling.GunHandler;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;

/** Where the gun is in the view: at the hip, at the eye, lowered to run, or drawn back from a wall. */
final class Carry {
    private static final Transform SPRINT = Track.still(-24, 12, 0, -9, -30, -24);
    private static final Transform PISTOL_SPRINT = Track.still(50, -20, -30, 40, -12, -10);

    /** A tactical sprint raises the muzzle, on top of a sprint's pose. */
    private static final Transform TACTICAL = Track.still(135, -75, 0, 50, 28, 22);

    /** The gun dips on the way down to prone, and again on the way up. */
    private static final Transform LYING_DOWN = Track.still(-20, -55, -20, -14, -10, -18);

    private static final Transform SLIDE = Track.still(-26, 0, -14, 3, -3, -24);
    private static final Transform CROUCH = Track.still(-10, 2, -10, 0, 0, -5);
    private static final Transform TUCKED = Track.still(10, -20, -85, 2, -24, -14);

    /** The dip that the gun makes halfway to the eye. */
    private static final Transform RAISING = Track.still(0, -9, 8, -1, 0, 5);

    /** The share of sway and of recoil's climb that is left when aiming. Irons keep no sway, since it would part them. */
    private static final float DOT_SWAY = 0.09f;

    private static final float SCOPE_SWAY = 0.035f;
    private static final float AIMED_CLIMB = 0.2f;
    private static final float AIMED_SHOVE = 0.45f;

    /** The nearest that recoil brings a sight to the eye, as a share of its usual distance. */
    private static final float EYE_RELIEF = 0.3f;

    final Transform gun = new Transform();
    final Sway sway = new Sway();

    private final Terrain terrain;
    private final Transform aimed = new Transform();
    private final Vector3f look = new Vector3f();
    private float tuck;
    private float tactical;

    Carry(Terrain terrain) {
        this.terrain = terrain;
    }

    void reset(PlayerView player) {
        sway.reset(player);
        tuck = 0;
        tactical = 0;
    }

    /** @param path the direction in the view along which bullets appear to leave */
    void place(PlayerView player, GunHandler bearer, Vector3fc path, float dt) {
        Layout layout = bearer.layout();
        SightLine sight = layout.sight();
        float aim = Ease.smooth(0, 1, player.aim);
        sway.step(player, bearer.sprint(), dt);
        feelForWall(player, layout, dt);
        tactical = Ease.follow(tactical, player.row.body.is(Body.TACTICAL_TICKS) ? 1 : 0, 0.09f, dt);

        gun.set(layout.carry())
                .nudge(layout.shouldered() ? SPRINT : PISTOL_SPRINT, bearer.sprint())
                .nudge(TACTICAL, layout.shouldered() ? tactical * bearer.sprint() : 0)
                .nudge(LYING_DOWN, Ease.hump(0, 0.5f, 1, player.prone))
                .nudge(SLIDE, Ease.smooth(0, 1, Units.real(player.row.body.get(Body.SLIDE))))
                .nudge(CROUCH, Ease.smooth(0, 1, player.crouch))
                .nudge(TUCKED, tuck * (1 - bearer.sprint()));
        aimed.reset().rotation.rotationTo(0, 0, -1, path.x(), path.y(), path.z());
        aimed.move(0, -sight.up() * Transform.MILLIMETRE, sight.eye() * Transform.MILLIMETRE);
        gun.mix(aimed, aim).nudge(RAISING, 4 * aim * (1 - aim));
        gun.nudge(sway.offset, Ease.mix(1, aimedSway(sight), aim)).nudge(bearer.work.gun, 1);
        recoil(bearer, aim);
    }

    private static float aimedSway(SightLine sight) {
        return switch (sight.kind()) {
            case IRONS -> 0;
            case DOT -> DOT_SWAY;
            case SCOPE -> SCOPE_SWAY;
        };
    }

    private void feelForWall(PlayerView player, Layout layout, float dt) {
        float reach = layout.muzzle() * Transform.MILLIMETRE - layout.carry().position.z;
        float room = terrain.distance(player.eye, Units.look(player.yaw, player.pitch, look), reach, Brush.SIGHT);
        tuck = Ease.follow(tuck, Ease.smooth(reach, reach - 0.45f, room), 0.1f, dt);
    }

    /** The gun turns about its line of sight, so that a twist does not move the sights off the mark. */
    private void recoil(GunHandler bearer, float aim) {
        SightLine sight = bearer.layout().sight();
        float line = sight.up() * Transform.MILLIMETRE;
        float relief = (sight.window() - sight.eye()) * Transform.MILLIMETRE;
        float climb = Ease.mix(1, AIMED_CLIMB, aim);
        Vector3fc shove = bearer.shove.value;
        Vector3fc turn = bearer.climb.value;
        float back = Ease.mix(shove.z(), Math.min(shove.z() * AIMED_SHOVE, relief * EYE_RELIEF), aim);
        gun.move(shove.x() * climb, shove.y() * climb + line, back)
                .turn(turn.x() * climb, turn.y() * climb, turn.z())
                .move(0, -line, 0);
    }
}
