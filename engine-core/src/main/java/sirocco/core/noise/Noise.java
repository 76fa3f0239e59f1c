package sirocco.core.noise;

import sirocco.core.random.Xoshiro;

/** Gradient noise with features about one unit across. The same arguments always give the same value. */
public final class Noise {
    private Noise() {}

    /** A value in [0, 1) for two whole numbers. */
    public static float hash(int value, int seed) {
        return (Xoshiro.mix(value + Xoshiro.mix(seed + 1)) >>> 8) * 0x1p-24f;
    }

    /** Noise along a line, within [-1, 1]. */
    public static float at(float x, int seed) {
        int cell = (int) Math.floor(x);
        float t = x - cell;
        return 2 * mix((2 * hash(cell, seed) - 1) * t, (2 * hash(cell + 1, seed) - 1) * (t - 1), fade(t));
    }

    /** Noise in space, within [-1, 1] and mostly within half of that. */
    public static float at(float x, float y, float z, int seed) {
        int cellZ = (int) Math.floor(z);
        float t = z - cellZ;
        int key = Xoshiro.mix(seed + 1);
        return mix(layer(x, y, t, key + cellZ), layer(x, y, t - 1, key + cellZ + 1), fade(t)) / 1.5f;
    }

    /** A sum of octaves, each half as large and half as strong as the last, within [-1, 1]. */
    public static float fractal(float x, float y, float z, int octaves, int seed) {
        float sum = 0;
        float total = 0;
        for (int octave = 0; octave < octaves; octave++) {
            float scale = 1 << octave;
            sum += at(x * scale, y * scale, z * scale, seed + octave) / scale;
            total += 1 / scale;
        }
        return sum / total;
    }

    private static float layer(float x, float y, float dz, int layerKey) {
        int cellY = (int) Math.floor(y);
        float t = y - cellY;
        int key = Xoshiro.mix(layerKey);
        return mix(line(x, t, dz, key + cellY), line(x, t - 1, dz, key + cellY + 1), fade(t));
    }

    private static float line(float x, float dy, float dz, int lineKey) {
        int cellX = (int) Math.floor(x);
        float t = x - cellX;
        int key = Xoshiro.mix(lineKey);
        return mix(slope(key + cellX, t, dy, dz), slope(key + cellX + 1, t - 1, dy, dz), fade(t));
    }

    /** The offset from a corner, along one of the eight diagonals. */
    private static float slope(int corner, float dx, float dy, float dz) {
        int bits = Xoshiro.mix(corner);
        return ((bits & 1) == 0 ? dx : -dx) + ((bits & 2) == 0 ? dy : -dy) + ((bits & 4) == 0 ? dz : -dz);
    }

    private static float fade(float t) {
        return t * t * t * (t * (t * 6 - 15) + 10);
    }

    private static float mix(float from, float to, float t) {
        return from + (to - from) * t;
    }
}
