package sirocco.fx.objective;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.noise.Noise;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Light;
import sirocco.core.scene.Scene;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.Row;
import sirocco.core.view.BombBeat;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;

/** The bomb: on its carrier's pack, in the hands of whoever works on it, or on the ground, counting down. */
final class BombModel {
    /** For each figure, a bit for each of its lit segments. */
    private static final int[] FIGURES = {0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f};

    private static final int DASH = 0x40;

    /** The share of a beat for which the lamp is lit. */
    private static final float BLINK = 0.22f;

    private static final Vector3fc LAMP_LIGHT = new Vector3f(0.5f, 0.03f, 0.01f);
    private static final float LAMP_METRES = 2.5f;

    /** The lamp's light stands this far above it, so that it falls on the bomb too. */
    private static final float LAMP_LIFT = 0.15f;

    /** Upright and facing backward, from the back of the pack. */
    private static final Transform ON_PACK = Track.still(0, -230, 0, -90, 0, 0);

    /** In the view: before it is raised, and with its face toward the eye. */
    private static final Transform LOWERED = Track.still(60, -460, 330, 10, 0, 0);

    private static final Transform HELD = Track.still(45, -165, 500, 52, 0, 0);
    private static final float RAISE_TICKS = Config.ticks(300);

    /** Others see it on the ground, this many metres ahead of whoever plants it. */
    private static final float AHEAD = 0.3f;

    private final int mesh;
    private final List<Matrix4f> bones =
            Stream.generate(Matrix4f::new).limit(BombMesh.BONES).toList();
    private final Transform inView = new Transform();
    private final Transform place = new Transform();

    BombModel(Meshes meshes) {
        mesh = meshes.add(BombMesh.build());
    }

    /** @param back the back of its carrier's pack, if it has a carrier */
    void draw(int index, Snapshot snapshot, @Nullable Transform back, int inside, Scene scene) {
        Row<ObjectiveField> bomb = snapshot.confirmed.objectives.get(index);
        ObjectiveState state = ObjectiveState.of(bomb);
        if (state == ObjectiveState.HOME || state == ObjectiveState.EXPLODED) {
            return;
        }
        int handler = bomb.get(state == ObjectiveState.CARRIED ? ObjectiveField.CARRIER : ObjectiveField.WORKER);
        PlayerView worker = handler != Config.NOBODY && Activity.of(snapshot.players.get(handler).row) == Activity.WORK
                ? snapshot.players.get(handler)
                : null;
        Draw draw = scene.draw(mesh, Drawn.BOMB.key(2 * bomb.get(ObjectiveField.SINCE) + (worker != null ? 1 : 0)));
        draw.bones = bones;
        if (worker != null && handler == inside) {
            hold(worker, scene.camera, draw);
        } else if (back == null) {
            ObjectiveModels.placeAt(bomb, draw.transform).rotateY(-Units.radians(bomb.get(ObjectiveField.YAW)));
        } else if (worker != null) {
            draw.transform.translation(worker.position).rotateY(-worker.yaw).translate(0, 0, -AHEAD);
        } else {
            place.set(back).enter(ON_PACK).matrix(draw.transform);
            draw.shadowOnly = handler == inside;
        }
        if (state == ObjectiveState.PLANTED) {
            countDown(bomb, snapshot, draw, scene);
        } else {
            showCode(
                    worker == null ? 0 : worker.activity,
                    bomb.get(ObjectiveField.SINCE),
                    state != ObjectiveState.DEFUSED);
        }
    }

    private void hold(PlayerView worker, Camera camera, Draw draw) {
        float ticks = worker.activity * worker.row.arms.get(Arms.ACTIVITY_LENGTH);
        inView.set(LOWERED).mix(HELD, Ease.smooth(0, RAISE_TICKS, ticks));
        place.position.set(camera.position);
        place.rotation.set(camera.rotation);
        place.enter(inView).matrix(draw.transform);
        draw.inHand = true;
    }

    private void countDown(Row<ObjectiveField> bomb, Snapshot snapshot, Draw draw, Scene scene) {
        int ticks = Math.max(0, bomb.get(ObjectiveField.TIMER) - snapshot.confirmed.tick());
        int seconds = (ticks + Config.TICK_RATE - 1) / Config.TICK_RATE;
        for (int digit = BombMesh.DIGITS - 1; digit >= 0; digit--, seconds /= 10) {
            showSegments(digit, FIGURES[seconds % 10]);
        }
        boolean lit = BombBeat.count(bomb, snapshot) % 1 < BLINK;
        bones.get(BombMesh.LAMP_BONE).scaling(lit ? 1 : 0);
        if (lit) {
            Light light = scene.lights.add();
            draw.transform.transformPosition(
                    light.position.set(BombMesh.LAMP).mul(Transform.MILLIMETRE).add(0, LAMP_LIFT, 0));
            light.colour.set(LAMP_LIGHT);
            light.radius = LAMP_METRES;
        }
    }

    /** Dashes, which turn to the figures of a code as the planting goes on. A dead bomb shows nothing. */
    private void showCode(float typed, int seed, boolean live) {
        for (int digit = 0; digit < BombMesh.DIGITS; digit++) {
            int figure = FIGURES[(int) (Noise.hash(seed, digit) * FIGURES.length) % FIGURES.length];
            showSegments(digit, !live ? 0 : typed * (BombMesh.DIGITS + 1) >= digit + 1 ? figure : DASH);
        }
        bones.get(BombMesh.LAMP_BONE).scaling(0);
    }

    private void showSegments(int digit, int lit) {
        for (int segment = 0; segment < BombMesh.SEGMENTS; segment++) {
            bones.get(BombMesh.FIRST_SEGMENT_BONE + digit * BombMesh.SEGMENTS + segment)
                    .scaling((lit >> segment) & 1);
        }
    }
}
