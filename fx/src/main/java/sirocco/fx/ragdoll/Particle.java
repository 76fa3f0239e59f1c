package sirocco.fx.ragdoll;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.fx.motion.Terrain;

/** A ball that falls, and slides on what it meets. Its speed is the difference of its last two places. */
final class Particle {
    /** The grip of cloth on the street. */
    private static final float FRICTION = 0.8f;

    /** Surfaces that one move may slide along before it stops. */
    private static final int SLIDES = 3;

    final Vector3f position;
    final Vector3f previous = new Vector3f();
    final float radius;

    /** One over its mass. */
    final float lightness;

    /** The last place that is known to be outside the level. */
    private final Vector3f free = new Vector3f();

    private final Vector3f normal = new Vector3f();
    private final Vector3f slip = new Vector3f();
    private boolean touching;

    Particle(Vector3f position, float radius, float kilograms) {
        this.position = position;
        this.radius = radius;
        lightness = 1 / kilograms;
    }

    /** Starts it at its position, or as near to that as it can get from a place that is clear. */
    void release(Vector3fc clear, Vector3fc step, Terrain terrain) {
        free.set(clear);
        collide(terrain);
        position.sub(step, previous);
    }

    boolean touching() {
        return touching;
    }

    /** Moves on by a step, up to whatever is in the way, and notes that surface for the solver to hold it on. */
    void advance(float fall, float keep, Terrain terrain) {
        position.sub(previous, slip).mul(keep).y -= fall;
        previous.set(position);
        position.add(slip);
        touching = terrain.roll(previous, position, radius);
        if (touching) {
            free.set(terrain.end);
            normal.set(terrain.normal);
            if (normal.lengthSquared() == 0) {
                position.set(previous);
            }
        }
    }

    /** Pushes it back out of the surface that it touches, which holds it from sliding as hard as it is pressed. */
    void press() {
        float depth = touching ? free.dot(normal) - position.dot(normal) : 0;
        if (depth > 0) {
            position.fma(depth, normal).sub(previous, slip);
            float distance = slip.fma(-slip.dot(normal), normal).length();
            position.fma(-Math.min(1, FRICTION * depth / Math.max(distance, 1e-9f)), slip);
        }
    }

    /** Makes sure that the solver has not carried it into the level. */
    void collide(Terrain terrain) {
        for (int slide = 0; slide < SLIDES; slide++) {
            if (!terrain.roll(free, position, radius)) {
                free.set(position);
                return;
            }
            free.set(terrain.end);
            position.fma(free.dot(terrain.normal) - position.dot(terrain.normal), terrain.normal);
        }
        position.set(free);
    }
}
