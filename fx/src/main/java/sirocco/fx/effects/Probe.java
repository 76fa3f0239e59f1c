package sirocco.fx.effects;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.bus.EventBus;
import sirocco.core.level.Surface;
import sirocco.core.query.Ray;
import sirocco.core.scene.Burst;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;

/** Finds the level's surfaces for effects to sit on. */
final class Probe {
    static final Vector3fc UP = new Vector3f(0, 1, 0);
    static final Vector3fc DOWN = new Vector3f(0, -1, 0);

    /** Metres that debris may fall and still find a floor. */
    private static final float LONGEST_FALL = 14;

    /** Metres that a search for the floor starts away from the surface it is on. */
    private static final float CLEARANCE = 0.12f;

    /** What the last ray that hit has met. */
    final Vector3f point = new Vector3f();

    final Vector3f normal = new Vector3f();
    Surface surface = Surface.SAND;

    /** How far the last ray went, whether or not it hit. */
    float distance;

    private final EventBus bus;
    private final Ray ray = new Ray();
    private final Vector3f start = new Vector3f();

    Probe(EventBus bus) {
        this.bus = bus;
    }

    boolean hits(Vector3fc origin, Vector3fc direction, float range) {
        distance = range;
        if (!bus.answers(Topics.PHYSICS_RAY)) {
            return false;
        }
        Units.fixed(origin, ray.origin);
        Units.fixed(direction, ray.direction);
        ray.range = Units.fixed(range);
        if (!bus.ask(Topics.PHYSICS_RAY, ray).hit) {
            return false;
        }
        distance = Units.real(ray.distance);
        Units.real(ray.point, point);
        Units.real(ray.normal, normal);
        surface = ray.surface;
        return true;
    }

    /** How far one can go from a point, keeping a gap from whatever is in the way. */
    float room(Vector3fc origin, Vector3fc direction, float range, float gap) {
        hits(origin, direction, range + gap);
        return Math.max(0, distance - gap);
    }

    /** Whether there is ground within a drop below a point, which may itself lie on the ground. */
    boolean ground(Vector3fc above, float drop) {
        return hits(start.set(above).add(0, CLEARANCE, 0), DOWN, drop + CLEARANCE) && distance > 0;
    }

    /** The height of the floor on which what falls from a surface lands. */
    float floorBefore(Vector3fc onSurface, Vector3fc facing) {
        return hits(start.set(onSurface).fma(CLEARANCE, facing), DOWN, LONGEST_FALL) ? point.y : Burst.NO_FLOOR;
    }
}
