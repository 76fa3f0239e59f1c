package sirocco.fx.motion;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.bus.EventBus;
import sirocco.core.query.Ray;
import sirocco.core.query.Sweep;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;

/** The level as animation feels it: rays and swept balls in metres, answered by {@code physics} over the bus. */
public final class Terrain {
    /** Where the last ball stopped, and the unit normal of what it met. */
    public final Vector3f end = new Vector3f();

    public final Vector3f normal = new Vector3f();

    private final EventBus bus;
    private final Sweep sweep = new Sweep();
    private final Ray ray = new Ray();

    public Terrain(EventBus bus) {
        this.bus = bus;
    }

    /** Moves a ball's centre toward a point and says whether something stopped it. One that starts inside stays put. */
    public boolean roll(Vector3fc from, Vector3fc to, float radius) {
        Units.fixed(end.set(from).sub(0, radius, 0), sweep.from);
        Units.fixed(end.set(to).sub(from), sweep.motion);
        sweep.radius = Units.fixed(radius);
        sweep.height = 2 * sweep.radius;
        if (!bus.answers(Topics.PHYSICS_SWEEP)
                || !bus.ask(Topics.PHYSICS_SWEEP, sweep).hit()) {
            end.set(to);
            return false;
        }
        Units.real(sweep.end, end).add(0, radius, 0);
        Units.real(sweep.normal, normal);
        return true;
    }

    /** The distance along a unit direction to the first thing that bodies or eyes meet, or the range if there is none. */
    public float distance(Vector3fc origin, Vector3fc direction, float range, int mask) {
        if (!bus.answers(Topics.PHYSICS_RAY)) {
            return range;
        }
        Units.fixed(origin, ray.origin);
        Units.fixed(direction, ray.direction);
        ray.range = Units.fixed(range);
        ray.mask = mask;
        return bus.ask(Topics.PHYSICS_RAY, ray).hit ? Units.real(ray.distance) : range;
    }
}
