package sirocco.render.paint;

import sirocco.core.random.Xoshiro;

/**
 * Noise that wraps round, with a mean of zero and a deviation of one. A coarse grid of random values is doubled and
 * smoothed until it fills the field, with an octave added at each step, so any number of octaves costs about as much
 * as one, and a seed shows the same shapes at every size.
 */
public final class Fractal {
    /** Texels between those that the deviation is measured on. Being prime, it visits every column. */
    private static final int SURVEY_STEP = 13;

    private int width;
    private int height;
    private float[] values;

    private Fractal(int width, int height) {
        this.width = width;
        this.height = height;
        values = new float[width * height];
    }

    /**
     * Makes a field of noise.
     *
     * @param across the cells of the first octave from side to side, and {@code up} from bottom to top: powers of two
     * @param gain each octave's strength as a share of the last one's
     */
    public static TilingField field(int size, int seed, int across, int up, int octaves, double gain) {
        Fractal grid = new Fractal(Math.min(across, size), Math.min(up, size));
        float strength = 1;
        grid.addOctave(seed, strength);
        for (int octave = 1; grid.width < size || grid.height < size; octave++) {
            if (grid.width < size) {
                grid.doubleWidth();
            }
            if (grid.height < size) {
                grid.doubleHeight();
            }
            if (octave < octaves) {
                strength *= (float) gain;
                grid.addOctave(Xoshiro.mix(seed + octave), strength);
            }
        }
        return grid.normalised();
    }

    private void addOctave(int seed, float strength) {
        float scale = strength * 0x1p-31f;
        int state = Xoshiro.mix(seed) | 1;
        for (int i = 0; i < values.length; i++) {
            state ^= state << 13;
            state ^= state >>> 17;
            state ^= state << 5;
            values[i] += state * scale;
        }
    }

    /** Chaikin's corner cutting, which tends to a quadratic B-spline. */
    private void doubleWidth() {
        float[] from = values;
        float[] to = new float[from.length * 2];
        for (int row = 0; row < from.length; row += width) {
            float before = from[row + width - 1];
            float here = from[row];
            for (int x = 0; x < width; x++) {
                float after = from[row + ((x + 1) & (width - 1))];
                to[2 * (row + x)] = 0.75f * here + 0.25f * before;
                to[2 * (row + x) + 1] = 0.75f * here + 0.25f * after;
                before = here;
                here = after;
            }
        }
        values = to;
        width *= 2;
    }

    private void doubleHeight() {
        float[] from = values;
        float[] to = new float[from.length * 2];
        for (int y = 0; y < height; y++) {
            int row = y * width;
            int below = ((y - 1) & (height - 1)) * width;
            int above = ((y + 1) & (height - 1)) * width;
            for (int x = 0; x < width; x++) {
                float here = 0.75f * from[row + x];
                to[2 * row + x] = here + 0.25f * from[below + x];
                to[2 * row + width + x] = here + 0.25f * from[above + x];
            }
        }
        values = to;
        height *= 2;
    }

    private TilingField normalised() {
        double sum = 0;
        double squares = 0;
        int count = 0;
        for (int i = 0; i < values.length; i += SURVEY_STEP) {
            sum += values[i];
            squares += values[i] * values[i];
            count++;
        }
        float mean = (float) (sum / count);
        float scale = (float) (1 / Math.sqrt(squares / count - mean * mean));
        for (int i = 0; i < values.length; i++) {
            values[i] = (values[i] - mean) * scale;
        }
        return new TilingField(width, values);
    }
}
