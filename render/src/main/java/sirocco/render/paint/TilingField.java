package sirocco.render.paint;

/** A square of numbers whose opposite edges join. Its side is a power of two. Every operation makes a new field. */
public final class TilingField {
    /** A function of one value. */
    public interface Curve {
        float of(float value);
    }

    /** A function of a texel's place, from 0 to 1 each way, and its index. */
    public interface Pattern {
        float at(float u, float v, int texel);
    }

    public final int size;

    /** Row by row from the bottom. */
    public final float[] values;

    public TilingField(int size) {
        this(size, new float[size * size]);
    }

    TilingField(int size, float[] values) {
        this.size = size;
        this.values = values;
    }

    public static TilingField of(int size, Pattern pattern) {
        TilingField field = new TilingField(size);
        float step = 1f / size;
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                field.values[y * size + x] = pattern.at((x + 0.5f) * step, (y + 0.5f) * step, y * size + x);
            }
        }
        return field;
    }

    /** The index of a texel, wherever it lies. */
    public int index(int x, int y) {
        return (y & (size - 1)) * size + (x & (size - 1));
    }

    /** The value between texels. */
    public float sample(float u, float v) {
        float x = u * size - 0.5f;
        float y = v * size - 0.5f;
        int left = PaintCurves.floor(x);
        int below = PaintCurves.floor(y);
        float lower = PaintCurves.mix(values[index(left, below)], values[index(left + 1, below)], x - left);
        float upper = PaintCurves.mix(values[index(left, below + 1)], values[index(left + 1, below + 1)], x - left);
        return PaintCurves.mix(lower, upper, y - below);
    }

    public float mean() {
        double sum = 0;
        for (float value : values) {
            sum += value;
        }
        return (float) (sum / values.length);
    }

    public TilingField map(Curve curve) {
        TilingField result = new TilingField(size);
        for (int i = 0; i < values.length; i++) {
            result.values[i] = curve.of(values[i]);
        }
        return result;
    }

    /** A mask that eases from 0 at one value to 1 at another, which may be the smaller. */
    public TilingField ramp(double from, double to) {
        TilingField result = new TilingField(size);
        float[] out = result.values;
        float start = (float) from;
        float scale = (float) (1 / (to - from));
        for (int i = 0; i < out.length; i++) {
            float share = (values[i] - start) * scale;
            out[i] = share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
        }
        return result;
    }

    /** One less a mask. */
    public TilingField inverse() {
        return map(value -> 1 - value);
    }

    public TilingField times(TilingField other) {
        TilingField result = new TilingField(size);
        float[] out = result.values;
        float[] factors = other.values;
        for (int i = 0; i < out.length; i++) {
            out[i] = values[i] * factors[i];
        }
        return result;
    }

    public TilingField plus(TilingField other, double weight) {
        TilingField result = new TilingField(size);
        float[] out = result.values;
        float[] terms = other.values;
        float factor = (float) weight;
        for (int i = 0; i < out.length; i++) {
            out[i] = values[i] + terms[i] * factor;
        }
        return result;
    }

    /** Each value becomes the mean of the square that reaches so many texels round it. */
    public TilingField blurred(int reach) {
        return blurredAlongRows(reach).blurredAlongColumns(reach);
    }

    private TilingField blurredAlongRows(int reach) {
        TilingField result = new TilingField(size);
        float share = 1f / (2 * reach + 1);
        int wrap = size - 1;
        for (int row = 0; row < values.length; row += size) {
            float sum = 0;
            for (int x = -reach; x <= reach; x++) {
                sum += values[row + (x & wrap)];
            }
            for (int x = 0; x < size; x++) {
                result.values[row + x] = sum * share;
                sum += values[row + ((x + reach + 1) & wrap)] - values[row + ((x - reach) & wrap)];
            }
        }
        return result;
    }

    private TilingField blurredAlongColumns(int reach) {
        TilingField result = new TilingField(size);
        float share = 1f / (2 * reach + 1);
        float[] sums = new float[size];
        for (int y = -reach; y <= reach; y++) {
            for (int x = 0; x < size; x++) {
                sums[x] += values[index(x, y)];
            }
        }
        for (int y = 0; y < size; y++) {
            int entering = index(0, y + reach + 1);
            int leaving = index(0, y - reach);
            for (int x = 0; x < size; x++) {
                result.values[y * size + x] = sums[x] * share;
                sums[x] += values[entering + x] - values[leaving + x];
            }
        }
        return result;
    }
}
