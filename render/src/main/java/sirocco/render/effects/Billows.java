package sirocco.render.effects;

import java.util.Arrays;
import sirocco.core.random.Xoshiro;
import sirocco.render.paint.PaintCurves;

/** The solid noise that gives clouds their cauliflower shape, and stirs sprites. */
final class Billows {
    static final int SIZE = 64;
    static final int CHANNELS = 2;

    private static final int COARSEST_CELLS = 4;
    private static final int OCTAVES = 3;
    private static final float GAIN = 0.45f;

    private Billows() {}

    /** Two independent channels with a mean near one half, each highest in the middle of a billow. */
    static byte[] paint() {
        byte[] texels = new byte[SIZE * SIZE * SIZE * CHANNELS];
        for (int channel = 0; channel < CHANNELS; channel++) {
            float[] sum = new float[SIZE * SIZE * SIZE];
            float weight = 1;
            for (int octave = 0; octave < OCTAVES; octave++) {
                float[] nearest = squaredDistances(COARSEST_CELLS << octave, new Xoshiro(channel * OCTAVES + octave));
                for (int i = 0; i < sum.length; i++) {
                    sum[i] += weight * (0.3f - nearest[i]);
                }
                weight *= GAIN;
            }
            for (int i = 0; i < sum.length; i++) {
                texels[i * CHANNELS + channel] = (byte) (255 * PaintCurves.unit(0.55f + 0.85f * sum[i]));
            }
        }
        return texels;
    }

    /** For each texel, the square of the distance in cells to the nearest of one point in each cell, at most one. */
    private static float[] squaredDistances(int cells, Xoshiro random) {
        float[] nearest = new float[SIZE * SIZE * SIZE];
        Arrays.fill(nearest, 1);
        int width = SIZE / cells;
        for (int cell = 0; cell < cells * cells * cells; cell++) {
            int x = cell % cells * width + random.nextInt(0, width - 1);
            int y = cell / cells % cells * width + random.nextInt(0, width - 1);
            int z = cell / cells / cells * width + random.nextInt(0, width - 1);
            stamp(nearest, x, y, z, width);
        }
        return nearest;
    }

    private static void stamp(float[] nearest, int x, int y, int z, int reach) {
        int wrap = SIZE - 1;
        float perSquare = 1f / (reach * reach);
        for (int dz = -reach; dz <= reach; dz++) {
            for (int dy = -reach; dy <= reach; dy++) {
                int row = (((z + dz) & wrap) * SIZE + ((y + dy) & wrap)) * SIZE;
                for (int dx = -reach; dx <= reach; dx++) {
                    float distance = (dx * dx + dy * dy + dz * dz) * perSquare;
                    int at = row + ((x + dx) & wrap);
                    nearest[at] = distance < nearest[at] ? distance : nearest[at];
                }
            }
        }
    }
}
