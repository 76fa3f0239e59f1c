package sirocco.fx.ragdoll;

import org.joml.Vector3f;
import sirocco.fx.motion.Ease;

/** Keeps two balls within a range of distances: a bone, or the give of a waist or a joint. */
final class DistanceConstraint {
    private final Particle a;
    private final Particle b;
    private final Vector3f between = new Vector3f();
    private float least;
    private float most;

    DistanceConstraint(Particle a, Particle b, float least, float most) {
        this.least = least;
        this.most = most;
        this.a = a;
        this.b = b;
    }

    void fix(float length) {
        least = length;
        most = length;
    }

    void keepApart(float length) {
        least = length;
    }

    float length() {
        return a.position.distance(b.position);
    }

    /** Takes away a share of the speed at which the two balls near each other or part. */
    void damp(float share) {
        b.position.sub(a.position, between).normalize();
        float parting =
                between.dot(b.position) - between.dot(b.previous) - between.dot(a.position) + between.dot(a.previous);
        float impulse = share * parting / (a.lightness + b.lightness);
        a.previous.fma(-impulse * a.lightness, between);
        b.previous.fma(impulse * b.lightness, between);
    }

    void solve() {
        float distance = b.position.sub(a.position, between).length();
        float error = distance - Ease.clamp(distance, least, most);
        if (error != 0 && distance > 0) {
            float share = error / distance / (a.lightness + b.lightness);
            a.position.fma(share * a.lightness, between);
            b.position.fma(-share * b.lightness, between);
        }
    }
}
