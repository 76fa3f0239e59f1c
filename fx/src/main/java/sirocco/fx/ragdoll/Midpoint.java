package sirocco.fx.ragdoll;

import org.joml.Vector3f;

/** Holds a ball halfway along a bone, so that the bone rests on a stair's edge and does not sink through it. */
final class Midpoint {
    final Particle middle;

    private final Particle a;
    private final Particle b;
    private final Vector3f error = new Vector3f();

    Midpoint(Particle a, Particle b, float radius, float kilograms) {
        this.a = a;
        this.b = b;
        middle = new Particle(new Vector3f(), radius, kilograms);
    }

    /** Puts the ball in its place without moving the bone. */
    void centre() {
        a.position.lerp(b.position, 0.5f, middle.position);
    }

    void solve() {
        a.position.lerp(b.position, 0.5f, error).sub(middle.position);
        error.div(middle.lightness + (a.lightness + b.lightness) / 4);
        middle.position.fma(middle.lightness, error);
        a.position.fma(-a.lightness / 2, error);
        b.position.fma(-b.lightness / 2, error);
    }
}
