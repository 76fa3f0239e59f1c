package sirocco.fx;

import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.match.MatchSetup;
import sirocco.core.registry.Context;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Scene;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.camera.CameraRig;
import sirocco.fx.draw.Meshes;
import sirocco.fx.effects.EffectsDirector;
import sirocco.fx.gun.SightLine;
import sirocco.fx.motion.Terrain;
import sirocco.fx.podium.Podium;
import sirocco.fx.soldier.Soldier;

/** Connects the bus to everything that {@code fx} animates, and runs those parts in order. */
final class FxDirector {
    private final EventBus bus;
    private final CameraRig rig;
    private final MatchActors cast;
    private final EffectsDirector effects;
    private final Podium podium;
    private @Nullable Snapshot snapshot;
    private boolean inKillCam;

    FxDirector(Context context, Graphics graphics) {
        bus = context.bus();
        Terrain terrain = new Terrain(bus);
        rig = new CameraRig(graphics, terrain);
        cast = new MatchActors(new Meshes(bus), terrain);
        cast.configure(graphics);
        podium = new Podium(terrain);
        effects = new EffectsDirector(context, graphics, cast);
        context.on(Topics.MATCH_BEGIN, this::begin);
        context.on(Topics.MATCH_FRAME, frame -> snapshot = podium.stage(frame));
        context.on(Topics.MATCH_REPORT, podium::take);
        context.on(Topics.SETTINGS_GRAPHICS, rig::configure);
        context.on(Topics.SETTINGS_GRAPHICS, cast::configure);
        context.on(Topics.SETTINGS_CAMOUFLAGES, cast::wear);
        context.on(Topics.WEAPON_FIRE, rig::fired);
        context.on(Topics.WEAPON_FIRE, cast::fired);
        context.on(Topics.WEAPON_ACTION, cast::acted);
        context.on(Topics.PLAYER_LAND, rig::landed);
        context.on(Topics.PLAYER_LAND, cast::landed);
        context.on(Topics.DAMAGE_DEALT, rig::hurt);
        context.on(Topics.DAMAGE_DEALT, cast.soldiers::hurt);
        context.on(Topics.EXPLOSION, rig::exploded);
        context.on(Topics.EXPLOSION, cast.soldiers::exploded);
        context.answer(Topics.GUN_MESH, cast.armoury::answer);
        context.on(Topics.MATCH_BEGIN, setup -> cast.scattering.begin(setup.level()));
        context.on(Topics.MATCH_BEGIN, setup -> cast.soldiers.begin(setup.mode()));
        context.on(Topics.EXPLOSION, cast.scattering::exploded);
        context.on(Topics.BULLET_IMPACT, cast.scattering::struck);
        context.on(Topics.FIXTURE_CHANGED, cast.scattering::changed);
        context.answer(Topics.RENDER_SCENE, this::collect);
    }

    private void begin(MatchSetup setup) {
        snapshot = null;
        inKillCam = false;
        rig.reset();
        podium.reset();
        cast.begin(setup.content());
    }

    void animate() {
        if (snapshot == null) {
            return;
        }
        if (snapshot.cut) {
            // The victim has just been seen to fall, and lies there still when the kill cam is over.
            cast.reset(inKillCam && !snapshot.killCam ? snapshot.local : Config.NOBODY);
        }
        cast.soldiers.update(snapshot, inKillCam != snapshot.killCam);
        inKillCam = snapshot.killCam;
        Soldier viewed = cast.soldiers.get(Math.max(0, snapshot.viewed));
        rig.place(
                snapshot,
                viewed.bearer.zoom(),
                viewed.bearer.layout().sight().kind() == SightLine.Kind.SCOPE,
                viewed.middle());
        podium.film(rig.camera());
        cast.face(snapshot, rig.camera());
        effects.update(snapshot, rig.camera());
        bus.emit(Topics.CAMERA_PLACED, rig.camera());
    }

    private void collect(Scene scene) {
        scene.clear();
        copy(rig.camera(), scene.camera);
        if (snapshot != null) {
            cast.collect(snapshot, scene);
            effects.collect(scene);
            podium.light(scene);
        }
    }

    private static void copy(Camera from, Camera to) {
        to.position.set(from.position);
        to.rotation.set(from.rotation);
        to.fieldOfView = from.fieldOfView;
        to.surroundFieldOfView = from.surroundFieldOfView;
        to.optic.set(from.optic);
        to.weaponFieldOfView = from.weaponFieldOfView;
        to.defocus = from.defocus;
        to.focusDistance = from.focusDistance;
        to.cut = from.cut;
    }
}
