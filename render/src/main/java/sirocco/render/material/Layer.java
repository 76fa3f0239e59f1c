package sirocco.render.material;

import sirocco.render.paint.Sheet;
import sirocco.render.paint.TilingField;

/** Develops a painted sheet into the texels of its layer in the two texture arrays. */
final class Layer {
    static final int CHANNELS = 4;

    /** The byte of a colour channel that is at the material's mean, which leaves room for 2.55 times as much. */
    static final int MEAN = 100;

    /** The share of the sheet within which higher ground shades a texel. */
    private static final int HORIZON_SHARE = 96;

    private static final float OCCLUSION_GAIN = 3.5f;

    /** The share of occlusion that also darkens the colour, since dirt gathers where light does not reach. */
    private static final float DIRT_IN_HOLLOWS = 0.45f;

    private final Finish finish;
    private final Sheet sheet;
    private final TilingField slopeU;
    private final TilingField slopeV;
    private final TilingField occlusion;

    private Layer(Finish finish, Sheet sheet) {
        this.finish = finish;
        this.sheet = sheet;
        slopeU = new TilingField(sheet.size);
        slopeV = new TilingField(sheet.size);
        occlusion = new TilingField(sheet.size);
        survey();
    }

    /** Colour with height, and after all of those, normal with roughness and occlusion. */
    static byte[] withShapes(Finish finish, int size) {
        Layer layer = paint(finish, size);
        layer.sheet.stain(layer.occlusion, -DIRT_IN_HOLLOWS);
        byte[] texels = new byte[2 * size * size * CHANNELS];
        layer.writeColours(texels);
        layer.writeShapes(texels, texels.length / 2);
        return texels;
    }

    /** Colour with height alone, with the relief painted in as light from above would show it. */
    static byte[] embossed(Finish finish, int size) {
        Layer layer = paint(finish, size);
        TilingField light = layer.slopeV.plus(layer.slopeU, 0.5).map(slope -> -slope / (1 + Math.abs(slope)));
        layer.sheet.shade(layer.occlusion, -0.7).shade(light, 0.75);
        byte[] texels = new byte[size * size * CHANNELS];
        layer.writeColours(texels);
        return texels;
    }

    private static Layer paint(Finish finish, int size) {
        Sheet sheet = new Sheet(
                size, finish.span * 10, finish.roughness, finish.material.name().hashCode());
        finish.recipe.accept(sheet);
        return new Layer(finish, sheet);
    }

    private void survey() {
        int size = sheet.size;
        int reach = Math.max(1, size / HORIZON_SHARE);
        float[] heights = sheet.height.values;
        float[] around = sheet.height.blurred(reach).values;
        float perRun = 0.5f / sheet.texel();
        float perHorizon = OCCLUSION_GAIN / (reach * sheet.texel());
        int wrap = heights.length - 1;
        for (int row = 0; row < heights.length; row += size) {
            for (int x = 0; x < size; x++) {
                int i = row + x;
                float right = heights[row + ((x + 1) & (size - 1))];
                float left = heights[row + ((x - 1) & (size - 1))];
                slopeU.values[i] = (right - left) * perRun;
                slopeV.values[i] = (heights[(i + size) & wrap] - heights[(i - size) & wrap]) * perRun;
                float sunk = (around[i] - heights[i]) * perHorizon;
                occlusion.values[i] = sunk > 0 ? sunk / (1 + sunk) : 0;
            }
        }
    }

    private void writeColours(byte[] texels) {
        write(texels, 0, sheet.red, MEAN / sheet.red.mean(), 0);
        write(texels, 1, sheet.green, MEAN / sheet.green.mean(), 0);
        write(texels, 2, sheet.blue, MEAN / sheet.blue.mean(), 0);
        float perMillimetre = 255 / finish.relief;
        write(texels, 3, sheet.height, perMillimetre, 140 - sheet.height.mean() * perMillimetre);
    }

    private void writeShapes(byte[] texels, int start) {
        for (int i = 0; i < slopeU.values.length; i++) {
            float u = slopeU.values[i];
            float v = slopeV.values[i];
            float scale = -127 / (float) Math.sqrt(1 + u * u + v * v);
            texels[start + i * CHANNELS] = (byte) (128.5f + u * scale);
            texels[start + i * CHANNELS + 1] = (byte) (128.5f + v * scale);
        }
        write(texels, start + 2, sheet.roughness, 255, 0);
        write(texels, start + 3, occlusion, -255, 255);
    }

    /** Fills one channel, from the index of its first byte. */
    static void write(byte[] texels, int first, TilingField field, float scale, float offset) {
        float[] values = field.values;
        for (int i = 0; i < values.length; i++) {
            int level = (int) (values[i] * scale + offset + 0.5f);
            texels[first + i * CHANNELS] = (byte) (level < 0 ? 0 : level > 255 ? 255 : level);
        }
    }
}
