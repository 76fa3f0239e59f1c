package sirocco.render.effects;

import java.nio.ByteBuffer;
import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.TilingField;

/**
 * A sprite or a mark.
 *
 * @param cover from 0, clear, to 1
 * @param tone from 0 to 1: its shade, or the heat of what glows
 * @param height in half widths of the picture
 */
record SpriteImage(TilingField cover, TilingField tone, TilingField height) {
    static final int CHANNELS = 4;

    /** Writes tone, the normal's two leans and cover, for each texel. */
    void write(ByteBuffer texels) {
        int size = cover.size;
        float[] heights = height.values;
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                float leanU = (heights[height.index(x - 1, y)] - heights[height.index(x + 1, y)]) * size / 4;
                float leanV = (heights[height.index(x, y - 1)] - heights[height.index(x, y + 1)]) * size / 4;
                float scale = 0.5f / (float) Math.sqrt(1 + leanU * leanU + leanV * leanV);
                float border = Math.min(Math.min(x, size - 1 - x), Math.min(y, size - 1 - y)) / (0.03f * size);
                texels.put(level(tone.values[y * size + x]))
                        .put(level(0.5f + leanU * scale))
                        .put(level(0.5f + leanV * scale))
                        .put(level(cover.values[y * size + x] * PaintCurves.unit(border)));
            }
        }
    }

    private static byte level(float share) {
        return (byte) (PaintCurves.unit(share) * 255 + 0.5f);
    }
}
