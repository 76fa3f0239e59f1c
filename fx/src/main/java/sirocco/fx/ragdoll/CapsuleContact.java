package sirocco.fx.ragdoll;

import org.joml.Vector3f;
import sirocco.fx.motion.Ease;

/** Keeps two parts of a body apart along their whole lengths. Each part is a capsule between two balls. */
final class CapsuleContact {
    /** The most metres that one pass parts them, so that a pose which starts overlapped is not flung apart. */
    private static final float MAX_MEND = 0.006f;

    record Capsule(Particle from, Particle to, float radius) {}

    private final Capsule first;
    private final Capsule second;
    private final Vector3f one = new Vector3f();
    private final Vector3f other = new Vector3f();
    private final Vector3f between = new Vector3f();

    CapsuleContact(Capsule first, Capsule second) {
        this.first = first;
        this.second = second;
    }

    void solve() {
        first.to.position.sub(first.from.position, one);
        second.to.position.sub(second.from.position, other);
        first.from.position.sub(second.from.position, between);
        float skew = one.dot(other);
        float area = one.lengthSquared() * other.lengthSquared() - skew * skew;
        // The nearest points of the two lines, each held within its segment in turn.
        float s = Ease.clamp(
                (skew * other.dot(between) - other.lengthSquared() * one.dot(between)) / (area + 1e-9f), 0, 1);
        float t = Ease.clamp((skew * s + other.dot(between)) / other.lengthSquared(), 0, 1);
        s = Ease.clamp((skew * t - one.dot(between)) / one.lengthSquared(), 0, 1);
        float distance = between.fma(s, one).fma(-t, other).length();
        float depth = first.radius + second.radius - distance;
        if (depth > 0 && distance > 0) {
            float push = Math.min(MAX_MEND, depth) / distance / (lightness(first, s) + lightness(second, t));
            move(first, s, push);
            move(second, t, -push);
        }
    }

    private static float lightness(Capsule part, float along) {
        return (1 - along) * (1 - along) * part.from.lightness + along * along * part.to.lightness;
    }

    private void move(Capsule part, float along, float push) {
        part.from.position.fma(push * (1 - along) * part.from.lightness, between);
        part.to.position.fma(push * along * part.to.lightness, between);
    }
}
