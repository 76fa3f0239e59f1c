package sirocco.render.overlay;

import sirocco.core.image.Image;
import sirocco.core.overlay.Glyph;
import sirocco.core.overlay.Mask;
import sirocco.core.overlay.Typeface;

/** Writes on a picture in the game's typeface, with no OpenGL, for the drawings that tools make. */
public final class ImageText {
    /** Pixels of halo round each letter, which keep it legible on any ground. */
    private static final float HALO = 1.5f;

    private final FontFile font = new FontFile(false);
    private final Typeface typeface = font.measure();

    /** In pixels, for letters that are {@code size} pixels to the em. */
    public int width(String text, int size) {
        double advance = text.codePoints()
                .mapToDouble(letter -> typeface.glyph(letter).advance())
                .sum();
        return (int) Math.ceil(advance * size / Typeface.EM);
    }

    /** Writes one line from its left end, with the middle of its capitals at {@code middle}. */
    public void write(Image image, String text, int left, int middle, int size, int colour, int halo) {
        float baseline = middle + size * Typeface.CAP_HEIGHT / 2;
        line(image, text, left, baseline, size, HALO, halo);
        line(image, text, left, baseline, size, 0, colour);
    }

    private void line(Image image, String text, float left, float baseline, int size, float bolder, int colour) {
        float scale = (float) size / Typeface.EM;
        float pen = left;
        for (int letter : text.codePoints().toArray()) {
            Glyph glyph = typeface.glyph(letter);
            if (glyph.width() > 0) {
                letter(image, glyph, pen + glyph.left() * scale, baseline + glyph.top() * scale, scale, bolder, colour);
            }
            pen += glyph.advance() * scale;
        }
    }

    private void letter(Image image, Glyph glyph, float left, float top, float scale, float bolder, int colour) {
        byte[] field = font.field(glyph);
        for (int y = (int) top; y <= top + glyph.height() * scale; y++) {
            for (int x = (int) left; x <= left + glyph.width() * scale; x++) {
                int column = (int) Math.floor((x + 0.5f - left) / scale);
                int row = (int) Math.floor((y + 0.5f - top) / scale);
                boolean inField = column >= 0 && column < glyph.width() && row >= 0 && row < glyph.height();
                int texel = inField ? field[row * glyph.width() + column] & 0xff : 0;
                if (texel > 0) {
                    float pixelsInside = (texel - FontFile.ON_OUTLINE) * scale * Mask.SPREAD / FontFile.ON_OUTLINE;
                    image.blend(x, y, colour, pixelsInside + bolder + 0.5f);
                }
            }
        }
    }
}
