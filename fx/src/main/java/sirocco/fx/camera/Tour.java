package sirocco.fx.camera;

import java.util.List;
import org.joml.Vector3f;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Objective;
import sirocco.core.level.SpawnPoint;
import sirocco.core.noise.Noise;
import sirocco.core.scene.Camera;
import sirocco.core.view.Units;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;

/** The flight behind the menus: slow dolly shots, each down the longest view from one of the level's landmarks. */
final class Tour {
    private static final float SHOT_SECONDS = 14;
    private static final float HEIGHT = 1.95f;
    private static final float CLEARANCE = 0.35f;

    /** Metres that a shot starts behind its landmark, and the most that it travels. */
    private static final float RUN_UP = 9;

    private static final float TRAVEL = 8;

    /** Metres that the path passes to the right of the landmark, where a flag may stand. */
    private static final float SIDESTEP = 1.8f;

    /** With this seed the first shot has the sun behind it, and the minaret ahead. */
    private static final int SEED = 3;

    /** Radians that the view pans through in a shot. */
    private static final float PAN = 0.22f;

    private static final int BEARINGS = 24;
    private static final float RANGE = 90;

    private final Terrain terrain;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private int shot;
    private float seconds;
    private float yaw;

    Tour(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Flies on. A camera that is marked as cut starts the tour again, and each new shot marks it so. */
    void fly(Level level, Camera camera, float dt) {
        seconds += dt;
        if (camera.cut || seconds > SHOT_SECONDS) {
            shot = camera.cut ? 0 : shot + 1;
            seconds = 0;
            camera.cut = true;
            plan(level);
        }
        float progress = seconds / SHOT_SECONDS;
        from.lerp(to, progress, camera.position);
        camera.look(
                yaw + PAN * (progress - 0.5f) * (shot % 2 == 0 ? 1 : -1), 0.05f + 0.012f * Ease.sin(0.5f * seconds), 0);
    }

    private void plan(Level level) {
        landmark(level, to).y += HEIGHT;
        float longest = -1;
        for (int bearing = 0; bearing < BEARINGS; bearing++) {
            float tried = Ease.TURN * bearing / BEARINGS;
            float view = terrain.distance(to, Units.look(tried, 0, direction), RANGE, Brush.SOLID);
            // The dice vary a landmark's shot from one visit to the next.
            float worth = view * (0.6f + 0.4f * Noise.hash(bearing, SEED + shot));
            if (worth > longest) {
                longest = worth;
                yaw = tried;
            }
        }
        terrain.roll(to, from.set(to).fma(SIDESTEP, Units.look(yaw + Ease.PI / 2, 0, direction)), 2 * CLEARANCE);
        to.set(terrain.end);
        terrain.roll(to, from.set(to).fma(-RUN_UP, Units.look(yaw, 0, direction)), CLEARANCE);
        from.set(terrain.end);
        terrain.roll(from, to.set(from).fma(TRAVEL, direction), CLEARANCE);
        to.set(terrain.end);
    }

    /** The objectives in turn, from the middle one on; in a level with none, the spawn points. */
    private Vector3f landmark(Level level, Vector3f into) {
        List<Objective> objectives = level.objectives();
        if (!objectives.isEmpty()) {
            Objective objective = objectives.get((shot + objectives.size() / 2) % objectives.size());
            return into.set(Units.real(objective.x()), Units.real(objective.y()), Units.real(objective.z()));
        }
        if (level.spawns().isEmpty()) {
            return into.zero();
        }
        SpawnPoint spawn = level.spawns().get(shot % level.spawns().size());
        return into.set(Units.real(spawn.x()), Units.real(spawn.y()), Units.real(spawn.z()));
    }
}
