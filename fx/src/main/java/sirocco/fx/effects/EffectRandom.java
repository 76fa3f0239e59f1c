package sirocco.fx.effects;

import org.joml.Vector3f;
import sirocco.core.random.Xoshiro;
import sirocco.core.view.Units;

/** The effects' own stream of random numbers. It starts again with each match, so that captures repeat. */
final class EffectRandom {
    private int draws;

    void reset() {
        draws = 0;
    }

    int bits() {
        return Xoshiro.mix(++draws * 0x9e3779b9) >>> 8;
    }

    float between(float least, float most) {
        return least + (most - least) * bits() * 0x1p-24f;
    }

    /** A level unit vector. */
    Vector3f bearing(Vector3f into) {
        return Units.look(between(0, (float) (2 * Math.PI)), 0, into);
    }
}
