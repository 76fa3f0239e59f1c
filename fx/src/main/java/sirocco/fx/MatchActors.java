package sirocco.fx;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.content.Content;
import sirocco.core.event.Footfall;
import sirocco.core.event.WeaponAction;
import sirocco.core.event.WeaponFire;
import sirocco.core.look.Camouflage;
import sirocco.core.look.CamouflageChoices;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Scene;
import sirocco.core.state.Arms;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.draw.Meshes;
import sirocco.fx.gun.GunMeshes;
import sirocco.fx.gun.Layout;
import sirocco.fx.gun.Muzzles;
import sirocco.fx.held.WeaponInHand;
import sirocco.fx.motion.Terrain;
import sirocco.fx.motion.Transform;
import sirocco.fx.objective.ObjectiveModels;
import sirocco.fx.outfit.Allegiance;
import sirocco.fx.prop.Cases;
import sirocco.fx.prop.DropModels;
import sirocco.fx.prop.FixtureMotion;
import sirocco.fx.prop.GrenadeModels;
import sirocco.fx.prop.RocketModels;
import sirocco.fx.prop.Scattering;
import sirocco.fx.prop.ShopModel;
import sirocco.fx.soldier.Soldiers;

/** The people of the match and their things, posed for one frame. It also tells effects where each gun's openings are. */
final class MatchActors implements Muzzles {
    /** Cases leave the port to the right, up and a little back. */
    private static final Vector3fc EJECTION = new Vector3f(1, 0.55f, 0.1f).normalize();

    private static final Vector3fc BORE = new Vector3f(0, 0, -1);

    /** Farther off than this many metres, a shot's case would not be seen. */
    private static final float CASE_RANGE = 14;

    final Soldiers soldiers;
    final GunMeshes armoury;
    final Scattering scattering;

    private final Allegiance allegiance = new Allegiance();

    private final WeaponInHand weapon;
    private final GrenadeModels grenades;
    private final RocketModels rockets;
    private final Cases cases;
    private final FixtureMotion fixtures = new FixtureMotion();
    private final DropModels drops;
    private final ShopModel shop;
    private final ObjectiveModels objectives;
    private final Vector3f point = new Vector3f();
    private final Vector3f outward = new Vector3f();

    /** The slot through whose eyes the camera looks, or nobody. */
    private int inside = Config.NOBODY;

    private CamouflageChoices camouflages = CamouflageChoices.BARE;

    MatchActors(Meshes meshes, Terrain terrain) {
        armoury = new GunMeshes(meshes);
        grenades = new GrenadeModels(meshes);
        soldiers = new Soldiers(armoury, meshes, grenades, terrain);
        weapon = new WeaponInHand(armoury, meshes, grenades, terrain);
        rockets = new RocketModels(armoury);
        cases = new Cases(meshes, terrain);
        scattering = new Scattering(meshes, terrain);
        drops = new DropModels(meshes);
        shop = new ShopModel(meshes);
        objectives = new ObjectiveModels(meshes, terrain, soldiers);
    }

    void configure(Graphics graphics) {
        soldiers.configure(graphics.preset());
        scattering.configure(graphics.preset());
        weapon.configure(graphics);
    }

    void wear(CamouflageChoices chosen) {
        camouflages = chosen;
    }

    void begin(Content content) {
        armoury.begin(content);
        objectives.reset();
        reset(Config.NOBODY);
    }

    /** @param spared a slot whose corpse stays as it is, or nobody */
    void reset(int spared) {
        soldiers.reset(spared);
        cases.reset();
        scattering.reset();
        fixtures.reset();
        inside = Config.NOBODY;
    }

    void fired(WeaponFire shot) {
        soldiers.get(shot.actor).bearer.fired(shot.seed);
        soldiers.get(shot.actor).figure.fired();
    }

    void acted(WeaponAction action) {
        if (action.kind == WeaponAction.Kind.SELECTOR) {
            soldiers.get(action.actor).bearer.turnedSelector();
        }
    }

    void landed(Footfall landing) {
        float speed = Math.abs(Units.real(landing.speed));
        soldiers.get(landing.actor).figure.landed(speed);
        if (landing.actor == inside) {
            weapon.landed(speed);
        }
    }

    /** Poses what depends on the camera, once that is placed. */
    void face(Snapshot snapshot, Camera camera) {
        allegiance.notice(snapshot);
        boolean ownEyes = snapshot.viewpoint == Snapshot.Viewpoint.EYES && snapshot.viewed != Config.NOBODY;
        inside = ownEyes && soldiers.get(snapshot.viewed).alive() ? snapshot.viewed : Config.NOBODY;
        if (inside != Config.NOBODY) {
            weapon.pose(snapshot.players.get(inside), soldiers.get(inside).bearer, camera, snapshot.dt);
        }
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            if (soldiers.get(slot).bearer.ejects()
                    && port(slot, point, outward)
                    && point.distance(camera.position) < CASE_RANGE) {
                cases.eject(
                        point,
                        outward,
                        snapshot.players.get(slot),
                        layout(slot).action().works());
            }
        }
        cases.update(snapshot.dt);
        scattering.update(snapshot.dt);
        fixtures.update(snapshot);
    }

    void collect(Snapshot snapshot, Scene scene) {
        if (inside != Config.NOBODY) {
            weapon.collect(
                    soldiers.get(inside).bearer,
                    allegiance.uniform(snapshot.players.get(inside).row.team()),
                    camouflageInHand(snapshot),
                    scene);
        }
        soldiers.collect(snapshot, allegiance, inside, scene);
        grenades.collect(snapshot, scene);
        rockets.collect(snapshot, scene);
        drops.collect(snapshot, scene);
        shop.collect(snapshot, scene);
        objectives.collect(snapshot, allegiance, inside, scene);
        cases.collect(scene);
        scattering.collect(scene);
        fixtures.collect(snapshot, scene.fixtures);
    }

    @Override
    public boolean muzzle(int slot, Vector3f position, Vector3f direction) {
        return soldiers.get(slot).alive()
                && locate(slot, position.set(0, 0, -layout(slot).muzzle()), direction.set(BORE));
    }

    @Override
    public boolean port(int slot, Vector3f position, Vector3f direction) {
        return soldiers.get(slot).alive()
                && locate(slot, position.set(layout(slot).port()), direction.set(EJECTION));
    }

    @Override
    public boolean inHand(int slot) {
        return slot == inside;
    }

    private @Nullable Camouflage camouflageInHand(Snapshot snapshot) {
        int gun = snapshot.players.get(inside).row.arms.get(Arms.WEAPON);
        Content content = snapshot.setup.content();
        return inside == snapshot.local && content.hasWeapon(gun)
                ? camouflages.on(content.weapon(gun).id())
                : null;
    }

    private Layout layout(int slot) {
        return soldiers.get(slot).bearer.layout();
    }

    /** Takes a point in millimetres and a direction from a gun's space to the world. */
    private boolean locate(int slot, Vector3f position, Vector3f direction) {
        position.mul(Transform.MILLIMETRE);
        if (slot == inside) {
            weapon.apparent(position, position);
            weapon.direction(direction, direction);
        } else {
            Transform gun = soldiers.get(slot).figure.gun;
            gun.point(position, position);
            gun.rotation.transform(direction);
        }
        return true;
    }
}
