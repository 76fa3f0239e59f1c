package sirocco.fx.held;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Graphics;
import sirocco.core.look.Camouflage;
import sirocco.core.look.GunBone;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Draw;
import sirocco.core.scene.OpticWindow;
import sirocco.core.scene.Scene;
import sirocco.core.state.Grenade;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.gun.FittedGun;
import sirocco.fx.gun.Gadget;
import sirocco.fx.gun.GunMeshes;
import sirocco.fx.gun.SightLine;
import sirocco.fx.hand.Arm;
import sirocco.fx.hand.BodySide;
import sirocco.fx.hand.Grasp;
import sirocco.fx.handling.GunHandler;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;
import sirocco.fx.motion.Transform;
import sirocco.fx.outfit.Uniform;
import sirocco.fx.prop.GrenadeModels;
import sirocco.fx.sculpt.SculptDetail;

/** The gun and the two arms in front of the camera. */
public final class WeaponInHand {
    /** The vertical field of view that they are drawn with, at the hip by default and when aiming. */
    private static final float HIP_VIEW = 0.9f;

    private static final float AIMED_VIEW = 0.7f;

    /** The shares of the way to the eye between which a red dot's lenses give way to a tint on the view. */
    private static final float GLASS_CLEARS = 0.85f;

    private static final float GLASS_TINTS = 0.7f;

    private static final List<Vector3fc> SHOULDERS =
            List.of(new Vector3f(-0.19f, -0.37f, -0.06f), new Vector3f(0.27f, -0.3f, 0.02f));

    private static final Transform VIEW = new Transform();

    private final GunMeshes armoury;
    private final Sleeves sleeves;
    private final GrenadeModels grenades;
    private final Carry carry;
    private final List<Arm> arms = BodySide.BOTH.stream().map(Arm::new).toList();
    private final Transform eye = new Transform();
    private final Transform inLeftHand = new Transform();
    private final Grasp grasp = new Grasp();
    private final Vector3f path = new Vector3f();
    private final Vector3f pupil = new Vector3f();
    private final Vector3f ray = new Vector3f();
    private final Matrix4f local = new Matrix4f();
    private SculptDetail detail = SculptDetail.COARSE;
    private float hipView = HIP_VIEW;
    private boolean scoped;
    private boolean glazed;

    /** How much wider the world's view is than the weapon's, as a ratio of tangents. */
    private float widening = 1;

    public WeaponInHand(GunMeshes armoury, Meshes meshes, GrenadeModels grenades, Terrain terrain) {
        this.armoury = armoury;
        this.grenades = grenades;
        sleeves = new Sleeves(meshes);
        carry = new Carry(terrain);
    }

    public void configure(Graphics graphics) {
        hipView = HIP_VIEW * ((float) graphics.weaponFieldOfView() / Graphics.DEFAULT_WEAPON_FIELD_OF_VIEW);
        detail = SculptDetail.inHand(graphics.preset());
        armoury.prepare(detail);
        sleeves.prepare(detail);
    }

    public void landed(float speed) {
        carry.sway.landed(speed);
    }

    /** Poses the gun and the arms for a camera that is at the player's eyes, and gives it their field of view. */
    public void pose(PlayerView player, GunHandler bearer, Camera camera, float dt) {
        if (camera.cut) {
            carry.reset(player);
        }
        camera.weaponFieldOfView = Ease.mix(hipView, AIMED_VIEW, Ease.smooth(0, 1, player.aim));
        widening = (float) (Math.tan(camera.fieldOfView / 2) / Math.tan(camera.weaponFieldOfView / 2));
        eye.position.set(camera.position);
        eye.rotation.set(camera.rotation);
        camera.rotation.transformInverse(Units.look(player.yaw, player.pitch, path));
        path.mul(1 / widening, 1 / widening, 1).normalize();

        carry.place(player, bearer, path, dt);
        SightLine sight = bearer.layout().sight();
        scoped = camera.scoped();
        if (scoped || sight.kind() == SightLine.Kind.DOT) {
            camera.optic.marked = placeReticle(sight, bearer.parts.get(GunBone.RETICLE.ordinal()));
            camera.optic.presence = scoped ? 1 : Ease.smooth(GLASS_TINTS, 1, player.aim);
            outline(sight, (float) Math.tan(camera.weaponFieldOfView / 2), camera.optic);
        }
        glazed = sight.kind() == SightLine.Kind.DOT && player.aim < GLASS_CLEARS;
        bearer.parts.get(GunBone.LENS.ordinal()).scaling(scoped || sight.kind() == SightLine.Kind.DOT ? 0 : 1);
        poseArm(BodySide.RIGHT, bearer);
        poseArm(BodySide.LEFT, bearer);
        inLeftHand.set(grasp.wrist).enter(bearer.gadget() == null ? GunHandler.GRENADE_IN_PALM : bearer.gadgetInHand());
    }

    /** The point of the world that appears where a point of the gun does. */
    public Vector3f apparent(Vector3fc onGun, Vector3f into) {
        return eye.point(carry.gun.point(onGun, into).mul(widening, widening, 1), into);
    }

    /** A direction of the gun, in the world. */
    public Vector3f direction(Vector3fc onGun, Vector3f into) {
        return eye.rotation.transform(carry.gun.rotation.transform(onGun, into));
    }

    public void collect(GunHandler bearer, Uniform uniform, @Nullable Camouflage camouflage, Scene scene) {
        FittedGun fitted = bearer.gun();
        Draw gun = place(
                armoury.draw(fitted, detail, Drawn.GUN_IN_HAND.key(2 * fitted.number() + (scoped ? 1 : 0)), scene),
                carry.gun);
        gun.bones = bearer.parts;
        if (scoped) {
            armoury.lookThroughScope(fitted, detail, gun);
        } else {
            gun.camouflage = camouflage;
            armoury.attach(fitted, detail, gun, scene);
        }
        if (glazed) {
            armoury.glaze(fitted, detail, gun, scene);
        }
        for (int i = 0; i < arms.size() && !scoped; i++) {
            place(scene.draw(sleeves.mesh(detail, uniform, BodySide.BOTH.get(i)), Drawn.ARM.key(i)), VIEW).bones =
                    arms.get(i).bones;
        }
        if (bearer.grenade() != Grenade.FREE) {
            place(scene.draw(grenades.mesh(bearer.grenade()), Drawn.GRENADE_IN_HAND.key(0)), inLeftHand);
        }
        Gadget gadget = bearer.gadget();
        Draw used = gadget == null ? null : armoury.draw(gadget, detail, Drawn.GADGET_IN_HAND.key(0), scene);
        if (used != null) {
            place(used, inLeftHand);
        }
    }

    private void poseArm(BodySide side, GunHandler bearer) {
        arms.get(side.ordinal()).pose(SHOULDERS.get(side.ordinal()), bearer.hand(side, carry.gun, VIEW, grasp));
    }

    /** Like a real collimated sight, it shows the mark on the bullet's path however the gun is held, or not at all. */
    private boolean placeReticle(SightLine sight, Matrix4f reticle) {
        Transform gun = carry.gun;
        gun.rotation.transformInverse(gun.position.negate(pupil));
        gun.rotation.transformInverse(path, ray);
        pupil.fma((-sight.window() * Transform.MILLIMETRE - pupil.z) / ray.z, ray);
        float up = pupil.y - sight.up() * Transform.MILLIMETRE;
        boolean seen = ray.z < 0 && Vector2f.length(pupil.x, up) < sight.radius() * Transform.MILLIMETRE;
        if (seen) {
            reticle.translation(pupil.x, up, 0);
        }
        return seen;
    }

    /** Finds the optic's glass in the picture. */
    private void outline(SightLine sight, float halfView, OpticWindow window) {
        carry.gun.point(pupil.set(0, sight.up(), -sight.window()).mul(Transform.MILLIMETRE), pupil);
        float scale = 1 / (Math.max(-pupil.z, Transform.MILLIMETRE) * halfView);
        window.centre.set(pupil.x, pupil.y).mul(scale);
        window.halfSize.set(sight.glass().x(), sight.glass().y()).mul(scale * Transform.MILLIMETRE);
        window.corner = sight.glass().z() * scale * Transform.MILLIMETRE;
        window.mark.set(path.x, path.y).div(-path.z * halfView);
    }

    private Draw place(Draw draw, Transform inView) {
        eye.matrix(draw.transform).mulAffine(inView.matrix(local));
        draw.inHand = true;
        return draw;
    }
}
