package sirocco.ui.style;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.TextStyle;

/** Small things that are drawn in many places: key caps, hints, bars, panels and paragraphs. */
public final class UiElements {
    /** From one line of a paragraph to the next, in ems. */
    public static final float LEADING = 1.45f;

    private static final float CAP_HEIGHT = 18;
    private static final float CAP_PADDING = 10;
    private static final float HINT_GAP = 7;
    private static final float SPINNER_RADIANS_PER_SECOND = 5;

    private UiElements() {}

    /** From 0 to 1 as {@code value} goes from one mark to the other, either way round. */
    public static float ramp(double from, double to, double value) {
        return (float) Math.max(0, Math.min(1, (value - from) / (to - from)));
    }

    /** The same, slowing to a stop. */
    public static float settle(double from, double to, double value) {
        float left = 1 - ramp(from, to, value);
        return 1 - left * left * left;
    }

    public static void panel(Canvas canvas, float x, float y, float width, float height) {
        canvas.box(x, y, width, height, faded(UiColours.NIGHT, 0.8f)).round(3);
    }

    public static void veil(Canvas canvas, float strength) {
        canvas.box(0, 0, canvas.width(), canvas.height(), faded(UiColours.NIGHT, strength));
    }

    /** A strip across the middle that fades toward both ends. */
    public static void band(Canvas canvas, float half, float y, float height, int colour) {
        float x = canvas.width() / 2;
        canvas.box(x - half, y, half, height, faded(colour, 0)).fadeRight(colour);
        canvas.box(x, y, half, height, colour).fadeRight(faded(colour, 0));
    }

    public static void bar(Canvas canvas, float x, float y, float width, float height, float share, int colour) {
        canvas.box(x, y, width, height, UiColours.RULE);
        canvas.box(x, y, width * ramp(0, 1, share), height, colour);
    }

    /** A ring that fills clockwise from the top. */
    public static void dial(Canvas canvas, float x, float y, float radius, float thickness, float share, int colour) {
        if (share > 0) {
            canvas.disc(x, y, radius, colour).outline(thickness).sector(0, (float) (2 * Math.PI) * Math.min(1, share));
        }
    }

    /** A turning ring, for a wait of unknown length. */
    public static void spinner(Canvas canvas, float x, float y, float radius, double seconds) {
        float turn = (float) seconds * SPINNER_RADIANS_PER_SECOND;
        canvas.disc(x, y, radius, UiColours.RULE).outline(3);
        canvas.disc(x, y, radius, UiColours.SUN).outline(3).sector(turn, turn + 1.6f);
    }

    /** Draws a key's cap and returns its width. */
    public static float key(Canvas canvas, String name, float x, float y, float align) {
        float width = keyWidth(canvas, name);
        float left = x - width * align;
        canvas.box(left, y - CAP_HEIGHT / 2, width, CAP_HEIGHT, UiColours.SHADE).round(3);
        canvas.box(left, y - CAP_HEIGHT / 2, width, CAP_HEIGHT, UiColours.FAINT)
                .round(3)
                .outline(1);
        canvas.text(name, Fonts.SMALL, left + width / 2, y, CENTRE, UiColours.TEXT);
        return width;
    }

    /** Draws a key's cap with what it does, and returns their width. */
    public static float hint(Canvas canvas, String key, CharSequence does, float x, float y, float align) {
        float cap = keyWidth(canvas, key) + HINT_GAP;
        float width = hintWidth(canvas, key, does);
        key(canvas, key, x - width * align, y, LEFT);
        canvas.text(does, Fonts.CAPTION, x - width * align + cap, y, LEFT, UiColours.SOFT);
        return width;
    }

    public static float hintWidth(Canvas canvas, String key, CharSequence does) {
        return keyWidth(canvas, key) + HINT_GAP + canvas.measure(does, Fonts.CAPTION);
    }

    /** Sets text in lines from its first line's middle down, and returns the height that it takes. */
    public static float paragraph(
            Canvas canvas, CharSequence text, TextStyle style, float x, float y, float width, int colour) {
        return paragraph(canvas, text, style, x, y, width, colour, Integer.MAX_VALUE);
    }

    /** The same for text of any length. After so many lines, one of dots stands for the rest. */
    public static float paragraph(
            Canvas canvas, CharSequence text, TextStyle style, float x, float y, float width, int colour, int lines) {
        float height = 0;
        for (int from = 0, line = 0; from < text.length(); line++, height += style.size() * LEADING) {
            if (line == lines) {
                canvas.text("…", style, x, y + height, LEFT, colour);
                return height + style.size() * LEADING;
            }
            int to = lineEnd(canvas, text, from, style, width);
            canvas.span(text, from, text.charAt(to - 1) == '\n' ? to - 1 : to, style, x, y + height, colour);
            from = to;
        }
        return height;
    }

    public static float paragraphHeight(Canvas canvas, CharSequence text, TextStyle style, float width) {
        float height = 0;
        for (int from = 0; from < text.length(); from = lineEnd(canvas, text, from, style, width)) {
            height += style.size() * LEADING;
        }
        return height;
    }

    /** Where the line that starts at {@code from} ends: after a line break, its last space, or the last letter to fit. */
    public static int lineEnd(Canvas canvas, CharSequence text, int from, TextStyle style, float width) {
        int full = Math.max(from + 1, canvas.fit(text, from, style, width));
        int space = 0;
        for (int i = from; i < full; i++) {
            if (text.charAt(i) == '\n') {
                return i + 1;
            }
            space = text.charAt(i) == ' ' ? i + 1 : space;
        }
        return full == text.length() || space == 0 ? full : space;
    }

    public static float keyWidth(Canvas canvas, String name) {
        return Math.max(CAP_HEIGHT, canvas.measure(name, Fonts.SMALL) + CAP_PADDING);
    }
}
