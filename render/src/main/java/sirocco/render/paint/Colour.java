package sirocco.render.paint;

import java.util.Arrays;
import java.util.List;

/** A linear colour. */
public record Colour(float red, float green, float blue) {
    /** From {@code 0xRRGGBB} in sRGB. */
    public static Colour of(int hex) {
        return new Colour(linear(hex >> 16), linear(hex >> 8), linear(hex));
    }

    /** The colour at a share of the way along a list of them. */
    public static Colour along(List<Colour> palette, float share) {
        float place = PaintCurves.unit(share) * (palette.size() - 1);
        int first = (int) place;
        Colour from = palette.get(first);
        Colour to = palette.get(Math.min(first + 1, palette.size() - 1));
        return new Colour(
                PaintCurves.mix(from.red, to.red, place - first),
                PaintCurves.mix(from.green, to.green, place - first),
                PaintCurves.mix(from.blue, to.blue, place - first));
    }

    public static List<Colour> palette(int... hexes) {
        return Arrays.stream(hexes).mapToObj(Colour::of).toList();
    }

    private static float linear(int channel) {
        return (float) StrictMath.pow((channel & 0xff) / 255.0, 2.2);
    }
}
