package sirocco.render.effects;

import sirocco.core.random.Xoshiro;
import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.Sheet;
import sirocco.render.paint.SurfaceMarks;
import sirocco.render.paint.TilingField;

/** Paints one picture, in coordinates from -1 to 1 with its middle at zero. */
final class SpritePainter {
    /** The sheet's units in half a picture. */
    static final float HALF = 100;

    /** A function of a texel's place and index. */
    interface Shape {
        float at(float x, float y, int texel);
    }

    final Sheet sheet;
    final SurfaceMarks marks;
    final Xoshiro random;

    SpritePainter(int size, int seed) {
        sheet = new Sheet(size, 2 * HALF, 0, seed);
        marks = new SurfaceMarks(sheet);
        random = sheet.random;
    }

    TilingField shape(Shape shape) {
        return sheet.pattern((u, v, texel) -> shape.at(2 * u - 1, 2 * v - 1, texel));
    }

    TilingField constant(double value) {
        return shape((x, y, texel) -> (float) value);
    }

    /** The distance from the middle. */
    TilingField radius() {
        return shape((x, y, texel) -> PaintCurves.length(x, y));
    }

    /** Noise from features of a size down to the finest. */
    TilingField noise(double largest, double gain) {
        return sheet.noise(largest * HALF, 1, gain);
    }

    /** The same, stirred by eddies. */
    TilingField swirls(double largest, double gain) {
        TilingField noise = noise(largest, gain);
        float[] pushU = sheet.noise(0.5 * HALF, 0.12 * HALF, 0.4).values;
        float[] pushV = sheet.noise(0.5 * HALF, 0.12 * HALF, 0.4).values;
        return sheet.pattern((u, v, i) -> noise.sample(u + pushU[i] * 0.028f, v + pushV[i] * 0.028f));
    }

    /** Noise that is the same all along each ray from the middle, with about so many lobes. */
    TilingField rays(int lobes) {
        TilingField noise = sheet.noise(HALF * 3.0 / lobes, HALF * 0.8 / lobes, 0.5);
        return shape((x, y, texel) -> {
            float scale = 0.3f / PaintCurves.length(x, y);
            return noise.sample(0.5f + x * scale, 0.5f + y * scale);
        });
    }

    /** A mask of cracks that run out from the middle. */
    TilingField cracks(int count, double length, double width) {
        TilingField mask = new TilingField(sheet.size);
        for (int i = 0; i < count; i++) {
            float course = (i + random.nextFloat()) / count;
            marks.crack(mask, HALF, HALF, course, (float) length * HALF * random.range(0.5f, 1), (float) width * HALF);
        }
        return mask;
    }

    /** A mask of drops strewn round the middle, most of them small, each drawn out away from it. */
    TilingField drops(int count, double largest, double slenderness) {
        TilingField mask = new TilingField(sheet.size);
        for (int i = 0; i < count; i++) {
            float course = random.nextFloat();
            float far = HALF * 0.9f * random.nextFloat() * random.range(0.6f, 1);
            float share = random.nextFloat();
            float radius = Math.max(0.8f * sheet.texel(), (float) largest * HALF * share * share * share);
            float x = HALF + PaintCurves.wave(course) * far;
            float y = HALF + PaintCurves.wave(course - 0.25f) * far;
            marks.press(
                    x,
                    y,
                    radius * (float) slenderness,
                    radius,
                    course,
                    (at, along, across) -> mask.values[at] =
                            Math.max(mask.values[at], PaintCurves.ramp(1, 0.6f, PaintCurves.length(along, across))));
        }
        return mask;
    }
}
