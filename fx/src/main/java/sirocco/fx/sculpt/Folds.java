package sirocco.fx.sculpt;

import java.util.Arrays;
import sirocco.core.noise.Noise;
import sirocco.core.random.Xoshiro;
import sirocco.fx.motion.Ease;

/** The folds of cloth round a limb that runs along Y, as a height: slanting ridges, each part of the way round. */
public final class Folds implements DistanceFunction {
    /** A ridge and the troughs beside it reach this many of its widths to each side. */
    private static final float SPREAD = 2.6f;

    private record Ridge(
            float y, float sideX, float sideZ, float extent, float slant, float bow, float width, float height) {}

    private final Xoshiro random;
    private Ridge[] ridges = {};

    public Folds(int seed) {
        random = new Xoshiro(seed);
    }

    /** Adds ridges between two heights. They slant by turns left and right, which gives bunched cloth its zigzag. */
    public Folds bunch(float from, float to, int count, float width, float height, float slant) {
        int first = ridges.length;
        ridges = Arrays.copyOf(ridges, first + count);
        float side = random.range(0, Ease.TURN);
        for (int i = 0; i < count; i++) {
            side += random.range(1.7f, 3.1f);
            ridges[first + i] = new Ridge(
                    Ease.mix(from, to, (i + random.nextFloat()) / count),
                    Ease.cos(side),
                    Ease.sin(side),
                    random.range(-0.5f, 0.3f),
                    slant * random.range(0.4f, 1.2f) * (i % 2 == 0 ? 1 : -1),
                    slant * random.range(-0.6f, 0.6f),
                    width * random.range(0.75f, 1.35f),
                    height * random.range(0.6f, 1.2f));
        }
        return this;
    }

    /** The sharp, branching creases of crumpled cloth, as a height: about {@code pitch} apart, and long round Y. */
    public static DistanceFunction crumple(int seed, float pitch, float height) {
        return (x, y, z) -> {
            float wave = Noise.at(x / (2.4f * pitch), (y + 0.45f * z + 0.3f * x) / pitch, z / (2.4f * pitch), seed);
            return height * (0.4f - 3.2f * (float) Math.sqrt(wave * wave + 0.001f) + 2.6f * wave * wave);
        };
    }

    /** The same folds, flattened where they pile up, so that none stands much higher than a limit. */
    public static DistanceFunction limited(DistanceFunction folds, float limit) {
        return (x, y, z) -> {
            float height = folds.at(x, y, z);
            return height / (float) Math.sqrt(1 + height * height / (limit * limit));
        };
    }

    @Override
    public float at(float x, float y, float z) {
        float radius = (float) Math.sqrt(x * x + z * z) + 1e-3f;
        float u = x / radius;
        float v = z / radius;
        float height = 0;
        for (Ridge ridge : ridges) {
            float facing = u * ridge.sideX + v * ridge.sideZ;
            float across = v * ridge.sideX - u * ridge.sideZ;
            float off = (y - ridge.y - ridge.slant * across - ridge.bow * (1 - facing)) / ridge.width;
            if (facing > ridge.extent && Math.abs(off) < SPREAD) {
                float fade = 1 - off * off / (SPREAD * SPREAD);
                float profile = fade * fade * (1.45f / (1 + 1.5f * off * off) - 0.45f);
                height += ridge.height * profile * Ease.smooth(ridge.extent, 0.9f, facing);
            }
        }
        return height;
    }
}
