package sirocco.core.image;

import java.util.Arrays;

/** A picture of {@code 0xAARRGGBB} pixels in sRGB, row by row from the top left. */
public record Image(int width, int height, int[] pixels) {
    public static final int OPAQUE = 0xff000000;

    /** A picture of one {@code 0xRRGGBB} colour. */
    public static Image filled(int width, int height, int colour) {
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, OPAQUE | colour);
        return new Image(width, height, pixels);
    }

    /** An opaque colour from three channels, each clamped to 0 to 255. */
    public static int rgb(int red, int green, int blue) {
        return OPAQUE | (channel(red) << 16) | (channel(green) << 8) | channel(blue);
    }

    public int get(int x, int y) {
        return pixels[y * width + x];
    }

    /** Paints a pixel with an opaque colour. A place outside the picture is ignored. */
    public void set(int x, int y, int colour) {
        if (x >= 0 && x < width && y >= 0 && y < height) {
            pixels[y * width + x] = OPAQUE | colour;
        }
    }

    /** Paints a pixel part of the way, from 0 to 1, toward a colour. A place outside the picture is ignored. */
    public void blend(int x, int y, int colour, float opacity) {
        if (opacity > 0 && x >= 0 && x < width && y >= 0 && y < height) {
            int mixed = 0;
            for (int shift = 0; shift <= 16; shift += 8) {
                int under = (get(x, y) >> shift) & 0xff;
                mixed |= Math.round(under + (((colour >> shift) & 0xff) - under) * Math.min(1, opacity)) << shift;
            }
            set(x, y, mixed);
        }
    }

    private static int channel(int value) {
        return Math.max(0, Math.min(255, value));
    }
}
