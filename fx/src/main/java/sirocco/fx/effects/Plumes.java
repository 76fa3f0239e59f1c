package sirocco.fx.effects;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.scene.Cloud;
import sirocco.core.scene.Effects;

/** Balls of fire and dust that swell, rise, cool and tear apart. */
final class Plumes {
    private static final int MOST = 16;

    /** The rate at which a plume reaches its size and its place, for each second. */
    private static final float SWELLING = 15;

    /** The share of its size that it goes on gaining each second. */
    private static final float SPREADING = 0.3f;

    private static final float COOLING = 1.9f;

    /** The share of its albedo that white-hot smoke lacks. It pales as it cools and takes in dust. */
    private static final float SOOTINESS = 0.7f;

    /** The rate at which its fingers round off into billows, for each second. */
    private static final float SLOWING = 1.6f;

    /**
     * What a plume is made of.
     *
     * @param density the share of light lost in each metre, at first
     * @param heat from 0, cold, to 1, white hot, at first
     * @param thrust from 0, round billows, to 1, long fingers, at first
     * @param rise metres a second
     */
    record Matter(Vector3fc colour, float density, float heat, float thrust, float rise, float seconds) {}

    private final EffectRandom chance;
    private final Plume[] plumes = new Plume[MOST];
    private int next;

    private static final class Plume {
        final Cloud cloud = new Cloud();
        final Vector3f origin = new Vector3f();
        final Vector3f thrown = new Vector3f();

        @Nullable
        Matter matter;

        float radius;
        float age;
        boolean seen;

        void shape(Matter of) {
            float swollen = 1 - (float) Math.exp(-SWELLING * age);
            float growth = 1 + SPREADING * age;
            cloud.centre.set(origin).fma(swollen, thrown).add(0, of.rise * age / growth, 0);
            cloud.radius = radius * (0.3f + 0.7f * swollen) * growth;
            cloud.decay = age / of.seconds;
            cloud.density = of.density / (growth * growth * growth);
            // Whatever it is made of, it leaves the blast white hot.
            cloud.heat = of.heat * (float) Math.exp(-COOLING * age) + (of.heat > 0 ? 1 - of.heat : 0) * (1 - swollen);
            cloud.colour.set(of.colour).mul(1 - SOOTINESS * (float) Math.sqrt(cloud.heat));
            cloud.thrust = of.thrust * (float) Math.exp(-SLOWING * age);
            cloud.churn = 0.5f * swollen + 0.45f * age / growth;
        }
    }

    Plumes(EffectRandom chance) {
        this.chance = chance;
        Arrays.setAll(plumes, index -> new Plume());
    }

    /** Throws a plume from a point to so far away. */
    void release(Matter matter, Vector3fc origin, Vector3fc thrown, float radius) {
        Plume plume = plumes[next];
        next = (next + 1) % MOST;
        plume.matter = matter;
        plume.origin.set(origin);
        plume.thrown.set(thrown);
        plume.radius = radius;
        plume.age = Particles.FIRST_AGE;
        plume.seen = false;
        plume.cloud.seed = chance.bits();
    }

    void advance(float dt) {
        for (Plume plume : plumes) {
            plume.age += plume.seen ? dt : 0;
            plume.seen = true;
        }
    }

    void collect(Effects effects) {
        for (Plume plume : plumes) {
            Matter matter = plume.matter;
            if (matter != null && plume.age < matter.seconds) {
                plume.shape(matter);
                effects.clouds.add(plume.cloud);
            }
        }
    }

    void clear() {
        next = 0;
        for (Plume plume : plumes) {
            plume.matter = null;
        }
    }
}
