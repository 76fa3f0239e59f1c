package sirocco.render.material;

import sirocco.render.paint.Fractal;
import sirocco.render.paint.Sheet;
import sirocco.render.paint.SurfaceMarks;
import sirocco.render.paint.TilingField;

/** The two textures that all materials share: the patterns of weathering, and the grit that shows from close by. */
final class Weather {
    static final int SIZE = 512;

    /** The bytes in one deviation of a pattern. {@code material/weather.glsl} undoes this. */
    private static final float DEVIATION = 40;

    private static final float GRIT_MILLIMETRES = 300;

    private Weather() {}

    /** Smooth mottle, the order in which sheets fall, the order in which chips do, and upright streaks. */
    static byte[] patterns() {
        return interleave(
                Fractal.field(SIZE, 1, 8, 8, 3, 0.55),
                Fractal.field(SIZE, 2, 8, 8, 7, 0.56),
                Fractal.field(SIZE, 3, 64, 64, 4, 0.7),
                Fractal.field(SIZE, 4, 64, 4, 4, 0.75));
    }

    /** The slope of grains each way, their tone, and softer specks. */
    static byte[] grit() {
        Sheet sheet = new Sheet(SIZE, GRIT_MILLIMETRES, 0, 5);
        TilingField grains = new SurfaceMarks(sheet).spots(26_000, 0.6, 2.2);
        TilingField height = sheet.noise(5, 0.6, 0.7).plus(grains, 3);
        float[] heights = height.values;
        TilingField slopeU = sheet.pattern((u, v, i) -> heights[i] - height.sample(u + 1f / SIZE, v));
        TilingField slopeV = sheet.pattern((u, v, i) -> heights[i] - height.sample(u, v + 1f / SIZE));
        float meanGrain = grains.mean();
        TilingField tone = sheet.noise(1.2, 0.6, 0.8).plus(grains.map(grain -> grain - meanGrain), 1.5);
        return interleave(slopeU, slopeV, tone, sheet.noise(20, 2.4, 0.7));
    }

    private static byte[] interleave(TilingField... channels) {
        byte[] texels = new byte[SIZE * SIZE * Layer.CHANNELS];
        for (int channel = 0; channel < channels.length; channel++) {
            Layer.write(texels, channel, channels[channel], DEVIATION, 128);
        }
        return texels;
    }
}
