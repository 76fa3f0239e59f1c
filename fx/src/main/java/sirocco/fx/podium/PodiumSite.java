package sirocco.fx.podium;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.view.Finale;
import sirocco.core.view.Units;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;

/**
 * Finds where three soldiers can be filmed: on level ground under the sky, with room around them and before the camera,
 * the light on their faces and a long view behind them.
 */
final class PodiumSite {
    /** Metres from the winner to the camera, by which the other two stand farther back, and of the camera's height. */
    static final float DISTANCE = 3.75f;

    static final float SET_BACK = 0.5f;
    static final float CAMERA_HEIGHT = 1.2f;
    static final float FIELD_OF_VIEW = Ease.radians(32);

    private static final int BEARINGS = 12;

    /** Metres from each landmark to the spots that are tried around it. */
    private static final float SPREAD = 4;

    private static final int MOST_LANDMARKS = 40;
    private static final float KNEE = 0.3f;
    private static final float HEAD = 1.7f;
    private static final float UNEVENNESS = 0.03f;
    private static final float ELBOW_ROOM = 0.8f;

    /** How far rays look for a roof or a shadow, and the longest view behind that counts. */
    private static final float RANGE = 40;

    /** The light is best at this angle beside the camera. */
    private static final float KEY_ANGLE = Ease.radians(35);

    /** The worth of each soldier in the light, of its angle, of the view, and of the open sky. */
    private static final float LIT = 1;

    private static final float ANGLE = 1.5f;
    private static final float VIEW = 2.5f;
    private static final float SKY = 3;
    private static final float UNFIT = -100;

    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);

    /** The winner's feet. */
    final Vector3f middle = new Vector3f();

    /** The way that the camera looks. */
    float yaw;

    private final Terrain terrain;
    private final Vector3f eye = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Vector3f way = new Vector3f();

    PodiumSite(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Where a place's feet are, counted from zero. */
    Vector3f feet(int place, Vector3f into) {
        float back = place == 0 ? 0 : SET_BACK;
        float right = Finale.across(place) * 2 * (DISTANCE + back) * (float) Math.tan(FIELD_OF_VIEW / 2);
        return offset(right, 0, back, into);
    }

    /** A point by its metres from the winner's feet, as the camera sees them. */
    Vector3f offset(float right, float up, float back, Vector3f into) {
        float sin = Ease.sin(yaw);
        float cos = Ease.cos(yaw);
        return into.set(middle).add(right * cos + back * sin, up, right * sin - back * cos);
    }

    /** @param light the direction toward the sun or the moon */
    void find(Level level, Vector3fc light) {
        Vector3f best = new Vector3f();
        float bestYaw = 0;
        float most = Float.NEGATIVE_INFINITY;
        for (Vector3f spot : spots(level)) {
            middle.set(spot);
            for (int bearing = 0; bearing < BEARINGS; bearing++) {
                yaw = Ease.TURN * bearing / BEARINGS;
                float worth = worth(light);
                if (worth > most) {
                    most = worth;
                    best.set(middle);
                    bestYaw = yaw;
                }
            }
        }
        middle.set(best);
        yaw = bestYaw;
    }

    /** Places that players can stand on, and those beside the objectives, which are the town's sights. */
    private static List<Vector3f> spots(Level level) {
        Stream<Vector3f> sights = level.objectives().stream()
                .map(goal -> real(goal.x(), goal.y(), goal.z()))
                .flatMap(goal -> Stream.of(0, 1, 2, 3, 4, 5)
                        .map(sixth -> new Vector3f(SPREAD, 0, 0)
                                .rotateY(Ease.TURN * sixth / 6)
                                .add(goal)));
        Stream<Vector3f> spawns = level.spawns().stream().map(spawn -> real(spawn.x(), spawn.y(), spawn.z()));
        return Stream.concat(spawns.limit(MOST_LANDMARKS), sights).toList();
    }

    private float worth(Vector3fc light) {
        offset(0, CAMERA_HEIGHT, -DISTANCE, eye);
        float worth = 0;
        for (int place = 0; place < Finale.PODIUM_PLACES; place++) {
            if (!fits(place)) {
                return UNFIT * (Finale.PODIUM_PLACES - place);
            }
            feet(place, point).y += HEAD - KNEE;
            worth += free(point, light, RANGE) ? LIT : 0;
            worth += free(point, UP, RANGE) ? SKY / Finale.PODIUM_PLACES : 0;
        }
        float fromCamera = Math.abs(Ease.wrap((float) Math.atan2(-light.x(), light.z()) - yaw));
        worth += ANGLE * Ease.cos(fromCamera - KEY_ANGLE);
        for (int aside = -2; aside <= 2; aside++) {
            float view = terrain.distance(eye, Units.look(yaw + aside * FIELD_OF_VIEW / 3, 0, way), RANGE, Brush.SOLID);
            worth += VIEW * (view < DISTANCE ? -1 : (float) Math.sqrt(view / RANGE)) / 5;
        }
        return worth;
    }

    private boolean fits(int place) {
        feet(place, point).y += KNEE;
        if (Math.abs(terrain.distance(point, DOWN, 2 * KNEE, Brush.SOLID) - KNEE) > UNEVENNESS || !inView(point)) {
            return false;
        }
        for (int quarter = 0; quarter < 4; quarter++) {
            if (!free(point, Units.look(yaw + quarter * Ease.PI / 2, 0, way), ELBOW_ROOM)) {
                return false;
            }
        }
        return inView(point.add(0, HEAD - KNEE, 0));
    }

    private boolean inView(Vector3fc target) {
        return free(eye, way.set(target).sub(eye).normalize(), eye.distance(target));
    }

    private boolean free(Vector3fc from, Vector3fc direction, float range) {
        return terrain.distance(from, direction, range, Brush.SOLID) >= range;
    }

    private static Vector3f real(int x, int y, int z) {
        return new Vector3f(Units.real(x), Units.real(y), Units.real(z));
    }
}
