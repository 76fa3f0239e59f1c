package sirocco.core.overlay;

import org.jspecify.annotations.Nullable;

/** The measurements of one weight of the font. */
public final class Typeface {
    /** Texels to the em in a glyph's field. */
    public static final int EM = 48;

    /** The height of a capital, as a part of the em. */
    public static final float CAP_HEIGHT = 0.711f;

    /** Pairs of letters below this code are kerned. */
    public static final int KERNED = 128;

    private final @Nullable Glyph[] glyphs;
    private final Glyph missing;
    private final float[] kerning;

    /** Takes glyphs by code point, the box for any other letter, and a {@link #KERNED}-square table of texels. */
    public Typeface(@Nullable Glyph[] glyphs, Glyph missing, float[] kerning) {
        this.glyphs = glyphs;
        this.missing = missing;
        this.kerning = kerning;
    }

    public Glyph glyph(int letter) {
        Glyph glyph = letter < glyphs.length ? glyphs[letter] : null;
        return glyph == null ? missing : glyph;
    }

    public float kerning(int first, int second) {
        return first < KERNED && second < KERNED ? kerning[first * KERNED + second] : 0;
    }
}
