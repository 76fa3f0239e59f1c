package sirocco.fx;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.bus.EventBus;
import sirocco.core.math.Fixed;
import sirocco.core.query.Ray;
import sirocco.core.query.Sweep;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;

/** A level of plain boxes that answers rays and swept balls, standing in for {@code physics}. */
final class BoxLevel {
    private static final float SKIN = 0.002f;

    private final List<Vector3f> corners = new ArrayList<>();
    private final Vector3f origin = new Vector3f();
    private final Vector3f motion = new Vector3f();
    private final Vector3f normal = new Vector3f();

    BoxLevel(EventBus bus) {
        bus.answer(Topics.PHYSICS_RAY, this::cast);
        bus.answer(Topics.PHYSICS_SWEEP, this::sweep);
        clear();
    }

    /** Leaves only the ground, whose top is at zero. */
    void clear() {
        corners.clear();
        add(new Vector3f(-500, -5, -500), new Vector3f(500, 0, 500));
    }

    void add(Vector3f min, Vector3f max) {
        corners.add(min);
        corners.add(max);
    }

    /** A flight that starts at {@code z} and climbs toward -Z. */
    void stairs(float z, int steps, float rise, float tread) {
        for (int step = 0; step < steps; step++) {
            add(new Vector3f(-5, 0, -50), new Vector3f(5, (step + 1) * rise, z - step * tread));
        }
    }

    /** How far a point is inside the level: negative if it is outside. */
    float depth(Vector3fc point) {
        float deepest = -Float.MAX_VALUE;
        for (int i = 0; i < corners.size(); i += 2) {
            float depth = Float.MAX_VALUE;
            for (int axis = 0; axis < 3; axis++) {
                depth = Math.min(depth, point.get(axis) - corners.get(i).get(axis));
                depth = Math.min(depth, corners.get(i + 1).get(axis) - point.get(axis));
            }
            deepest = Math.max(deepest, depth);
        }
        return deepest;
    }

    private void cast(Ray ray) {
        Units.real(ray.origin, origin);
        Units.real(ray.direction, motion).mul(Units.real(ray.range));
        float share = trace(0, 0);
        ray.hit = share < 1;
        ray.distance = Math.round(ray.range * share);
        Units.fixed(origin.fma(share, motion), ray.point);
        Units.fixed(normal, ray.normal);
    }

    private void sweep(Sweep sweep) {
        float radius = Units.real(sweep.radius);
        Units.real(sweep.from, origin).y += radius;
        Units.real(sweep.motion, motion);
        float share = trace(radius, SKIN);
        sweep.fraction = share < 1 ? Math.min(Fixed.ONE - 1, Units.fixed(share)) : Fixed.ONE;
        Units.fixed(origin.fma(share, motion).sub(0, radius, 0), sweep.end);
        Units.fixed(normal, sweep.normal);
    }

    private float trace(float radius, float skin) {
        float nearest = 1;
        for (int i = 0; i < corners.size(); i += 2) {
            float enter = -Float.MAX_VALUE;
            float leave = 1;
            int face = -1;
            for (int side = 0; side < 6; side++) {
                float sign = side < 3 ? -1 : 1;
                float from =
                        sign * (origin.get(side % 3) - corners.get(i + side / 3).get(side % 3)) - radius;
                float to = from + sign * motion.get(side % 3);
                if (from > 0 && (to >= skin || to >= from)) {
                    leave = -Float.MAX_VALUE;
                } else if (from > 0 && (from - skin) / (from - to) > enter) {
                    enter = (from - skin) / (from - to);
                    face = side;
                } else if (from <= 0 && to > 0) {
                    leave = Math.min(leave, from / (from - to));
                }
            }
            if (enter < leave && enter < nearest) {
                nearest = Math.max(0, enter);
                normal.zero().setComponent(Math.max(0, face) % 3, face < 0 ? 0 : face < 3 ? -1 : 1);
            }
        }
        return nearest;
    }
}
