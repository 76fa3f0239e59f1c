package sirocco.core.overlay;

/**
 * One letter of a typeface, in texels at {@link Typeface#EM}. The renderer makes its field when it is first drawn.
 *
 * @param index its number in the font file
 * @param left where its field, border included, lies from the pen
 * @param top the same, downward from the baseline
 */
public record Glyph(boolean bold, int index, float advance, int left, int top, int width, int height) implements Mask {}
