package sirocco.fx.effects;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.config.Preset;
import sirocco.core.scene.Decal;
import sirocco.core.scene.Effects;

/** The marks that the fight has left, in a ring: the oldest fade as the preset's number is reached. */
final class Decals {
    /** The share of the ring, at its old end, over which marks fade out. */
    private static final float FADING_SHARE = 0.125f;

    private static final float COOLING_PER_SECOND = 0.9f;

    /** Metres that a mesh may stand off the brush that a bullet met. */
    private static final float LEAST_DEPTH = 0.085f;

    private final EffectRandom chance;
    private final Decal[] ring = new Decal[Preset.ULTRA.decals];
    private int next;
    private int count;
    private int budget = ring.length;

    Decals(EffectRandom chance) {
        this.chance = chance;
        Arrays.setAll(ring, index -> new Decal());
    }

    void budget(int most) {
        budget = most;
        count = Math.min(count, budget);
    }

    /** Leaves a mark of about a size, turned any way unless it has a grain to follow. */
    Decal leave(Decal.Mark mark, Vector3fc point, Vector3fc normal, float radius, Vector3fc colour) {
        Decal decal = ring[next];
        next = (next + 1) % ring.length;
        count = Math.min(count + 1, budget);
        decal.mark = mark;
        decal.variant = chance.bits();
        decal.position.set(point);
        decal.normal.set(normal).normalize();
        decal.radius = radius * chance.between(0.8f, 1.25f);
        decal.depth = Math.max(LEAST_DEPTH, radius * 0.15f);
        decal.colour.set(colour);
        decal.heat = 0;
        orient(decal, mark == Decal.Mark.SPLINTERED ? 0 : chance.between(0, (float) (2 * Math.PI)));
        return decal;
    }

    private static void orient(Decal decal, float roll) {
        Vector3f normal = decal.normal;
        boolean level = Math.abs(normal.y) > 0.9f;
        decal.up.set(0, level ? 0 : 1, level ? -1 : 0);
        decal.up.fma(-decal.up.dot(normal), normal).normalize().rotateAxis(roll, normal.x, normal.y, normal.z);
    }

    void advance(float dt) {
        for (int age = 0; age < count; age++) {
            Decal decal = newest(age);
            decal.heat = Math.max(0, decal.heat - dt * COOLING_PER_SECOND);
        }
    }

    void collect(Effects effects) {
        for (int age = count - 1; age >= 0; age--) {
            Decal decal = newest(age);
            decal.opacity = Math.min(1, (budget - age) / (budget * FADING_SHARE));
            effects.decals.add(decal);
        }
    }

    void clear() {
        count = 0;
    }

    private Decal newest(int age) {
        return ring[Math.floorMod(next - 1 - age, ring.length)];
    }
}
