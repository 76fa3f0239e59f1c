package sirocco.render.paint;

import java.util.Arrays;
import java.util.List;
import sirocco.core.random.Xoshiro;

/** A square of some material while it is painted: colour, relief and roughness. Lengths are in millimetres. */
public final class Sheet {
    /** Steps in which a palette is tabulated. */
    private static final int SHADES = 256;

    /** Noise of one octave less is this much weaker, unless a recipe says otherwise. */
    private static final double USUAL_GAIN = 0.6;

    public final int size;
    public final float span;
    public final Xoshiro random;

    public final TilingField red;
    public final TilingField green;
    public final TilingField blue;
    public final TilingField height;
    public final TilingField roughness;

    /** A flat white sheet of so many texels and millimetres to a side. */
    public Sheet(int size, float span, float baseRoughness, int seed) {
        this.size = size;
        this.span = span;
        random = new Xoshiro(seed);
        red = filled(1);
        green = filled(1);
        blue = filled(1);
        height = filled(0);
        roughness = filled(baseRoughness);
    }

    /** The width of one texel. */
    public float texel() {
        return span / size;
    }

    /** Noise with features of every size between two. */
    public TilingField noise(double largest, double smallest) {
        return noise(largest, smallest, USUAL_GAIN);
    }

    public TilingField noise(double largest, double smallest, double gain) {
        int cells = cells(largest);
        int octaves = 1 + Integer.numberOfTrailingZeros(cells(smallest) / cells);
        return Fractal.field(size, (int) random.nextU32(), cells, cells, octaves, gain);
    }

    /** Noise whose largest features are so wide and so tall. */
    public TilingField fibres(double wide, double tall, int octaves) {
        return Fractal.field(size, (int) random.nextU32(), cells(wide), cells(tall), octaves, USUAL_GAIN);
    }

    public TilingField pattern(TilingField.Pattern pattern) {
        return TilingField.of(size, pattern);
    }

    /** Colours the whole sheet from a palette, by a field from 0 to 1. */
    public Sheet dye(TilingField pick, int... hexes) {
        List<Colour> palette = Colour.palette(hexes);
        Colour[] shades = new Colour[SHADES];
        Arrays.setAll(shades, shade -> Colour.along(palette, shade / (SHADES - 1f)));
        for (int i = 0; i < pick.values.length; i++) {
            Colour shade = shades[(int) (PaintCurves.unit(pick.values[i]) * (SHADES - 1))];
            red.values[i] = shade.red();
            green.values[i] = shade.green();
            blue.values[i] = shade.blue();
        }
        return this;
    }

    /** Lays a colour on through a mask. */
    public Sheet coat(TilingField mask, int hex, double opacity) {
        Colour colour = Colour.of(hex);
        float[] shares = mask.values;
        for (int i = 0; i < shares.length; i++) {
            if (shares[i] > 0) {
                coat(i, colour, shares[i] * (float) opacity);
            }
        }
        return this;
    }

    public void coat(int texel, Colour colour, float share) {
        red.values[texel] += (colour.red() - red.values[texel]) * share;
        green.values[texel] += (colour.green() - green.values[texel]) * share;
        blue.values[texel] += (colour.blue() - blue.values[texel]) * share;
    }

    /** Lightens by a share for each unit of a field. */
    public Sheet shade(TilingField field, double share) {
        return scale(field, (float) share, (float) share, (float) share);
    }

    /** The same, while what darkens also browns, as dirt and damp make it. */
    public Sheet stain(TilingField field, double share) {
        return scale(field, (float) share * 0.8f, (float) share, (float) share * 1.3f);
    }

    public Sheet raise(TilingField field, double millimetres) {
        add(height, field, (float) millimetres);
        return this;
    }

    public Sheet roughen(TilingField field, double amount) {
        add(roughness, field, (float) amount);
        return this;
    }

    private Sheet scale(TilingField field, float redShare, float greenShare, float blueShare) {
        float[] by = field.values;
        float[] reds = red.values;
        float[] greens = green.values;
        float[] blues = blue.values;
        for (int i = 0; i < by.length; i++) {
            reds[i] *= 1 + by[i] * redShare;
            greens[i] *= 1 + by[i] * greenShare;
            blues[i] *= 1 + by[i] * blueShare;
        }
        return this;
    }

    private static void add(TilingField to, TilingField field, float weight) {
        float[] sums = to.values;
        float[] terms = field.values;
        for (int i = 0; i < sums.length; i++) {
            sums[i] += terms[i] * weight;
        }
    }

    /** The power of two nearest to the number of such features that fit across. */
    private int cells(double feature) {
        return Integer.highestOneBit((int) Math.max(2, span / feature * Math.sqrt(2)));
    }

    private TilingField filled(float value) {
        TilingField field = new TilingField(size);
        Arrays.fill(field.values, value);
        return field;
    }
}
