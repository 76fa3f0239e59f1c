package sirocco.fx;

import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Graphics;
import sirocco.core.registry.Context;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Scene;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.camera.CameraRig;
import sirocco.fx.motion.Terrain;

/** Connects the bus to everything that {@code fx} animates, and runs those parts in order. */
final class Stage {
    private final EventBus bus;
    private final CameraRig rig;
    private @Nullable Snapshot snapshot;

    Stage(Context context, Graphics graphics) {
        bus = context.bus();
        rig = new CameraRig(graphics, new Terrain(bus));
        context.on(Topics.MATCH_BEGIN, setup -> begin());
        context.on(Topics.MATCH_FRAME, frame -> snapshot = frame);
        context.on(Topics.SETTINGS_GRAPHICS, rig::configure);
        context.on(Topics.WEAPON_FIRE, rig::fired);
        context.on(Topics.PLAYER_LAND, rig::landed);
        context.on(Topics.DAMAGE_DEALT, rig::hurt);
        context.on(Topics.EXPLOSION, rig::exploded);
        context.answer(Topics.RENDER_SCENE, this::collect);
    }

    private void begin() {
        snapshot = null;
        rig.reset();
    }

    void animate() {
        if (snapshot != null) {
            rig.place(snapshot, 0.72f, snapshot.players.get(Math.max(0, snapshot.viewed)).position);
            bus.emit(Topics.CAMERA_PLACED, rig.camera());
        }
    }

    private void collect(Scene scene) {
        scene.clear();
        copy(rig.camera(), scene.camera);
    }

    private static void copy(Camera from, Camera to) {
        to.position.set(from.position);
        to.rotation.set(from.rotation);
        to.fieldOfView = from.fieldOfView;
        to.weaponFieldOfView = from.weaponFieldOfView;
        to.defocus = from.defocus;
        to.focusDistance = from.focusDistance;
        to.cut = from.cut;
    }
}
