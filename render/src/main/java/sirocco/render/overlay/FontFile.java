package sirocco.render.overlay;

import static org.lwjgl.stb.STBTruetype.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBTTFontinfo;
import sirocco.core.overlay.Glyph;
import sirocco.core.overlay.Mask;
import sirocco.core.overlay.Typeface;

/** One weight of Roboto. It is measured at once; a letter's distance field is made only when it is asked for. */
final class FontFile {
    private static final String FOLDER = "/com/formdev/flatlaf/fonts/roboto/";

    /** Past Latin, Greek, Cyrillic, punctuation, currencies and signs. */
    private static final int LETTERS = 0x2300;

    static final int ON_OUTLINE = 128;

    /** stb reads the font from here for as long as it is used. */
    @SuppressWarnings("FieldCanBeLocal")
    private final ByteBuffer bytes;

    private final STBTTFontinfo font = STBTTFontinfo.create();
    private final boolean bold;
    private final float scale;

    FontFile(boolean bold) {
        this.bold = bold;
        bytes = read(FOLDER + (bold ? "Roboto-Bold.ttf" : "Roboto-Medium.ttf"));
        if (!stbtt_InitFont(font, bytes)) {
            throw new IllegalStateException("The typeface in the jar is damaged");
        }
        scale = stbtt_ScaleForMappingEmToPixels(font, Typeface.EM);
    }

    Typeface measure() {
        @Nullable Glyph[] glyphs = new Glyph[LETTERS];
        for (int letter = ' '; letter < LETTERS; letter++) {
            int index = stbtt_FindGlyphIndex(font, letter);
            glyphs[letter] = index == 0 ? null : glyph(index);
        }
        float[] kerning = new float[Typeface.KERNED * Typeface.KERNED];
        for (int first = '!'; first <= '~'; first++) {
            for (int second = '!'; second <= '~'; second++) {
                kerning[first * Typeface.KERNED + second] = stbtt_GetCodepointKernAdvance(font, first, second) * scale;
            }
        }
        // Glyph zero is the font's own box for a letter that it lacks.
        return new Typeface(glyphs, glyph(0), kerning);
    }

    byte[] field(Glyph glyph) {
        int[] width = {0};
        int[] height = {0};
        int[] unused = {0};
        float perTexel = (float) ON_OUTLINE / Mask.SPREAD;
        ByteBuffer field = Objects.requireNonNull(stbtt_GetGlyphSDF(
                font, scale, glyph.index(), Mask.SPREAD, (byte) ON_OUTLINE, perTexel, width, height, unused, unused));
        byte[] texels = new byte[field.remaining()];
        field.get(0, texels);
        stbtt_FreeSDF(field);
        return texels;
    }

    private Glyph glyph(int index) {
        int[] advance = {0};
        int[] left = {0};
        int[] top = {0};
        int[] right = {0};
        int[] bottom = {0};
        stbtt_GetGlyphHMetrics(font, index, advance, null);
        stbtt_GetGlyphBitmapBox(font, index, scale, scale, left, top, right, bottom);
        if (left[0] == right[0] || top[0] == bottom[0]) {
            return new Glyph(bold, index, advance[0] * scale, 0, 0, 0, 0);
        }
        int border = Mask.SPREAD;
        return new Glyph(
                bold,
                index,
                advance[0] * scale,
                left[0] - border,
                top[0] - border,
                right[0] - left[0] + 2 * border,
                bottom[0] - top[0] + 2 * border);
    }

    private static ByteBuffer read(String resource) {
        try (InputStream stream = Objects.requireNonNull(FontFile.class.getResourceAsStream(resource), resource)) {
            byte[] content = stream.readAllBytes();
            return BufferUtils.createByteBuffer(content.length).put(content).flip();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
