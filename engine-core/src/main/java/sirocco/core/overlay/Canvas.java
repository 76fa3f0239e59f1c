package sirocco.core.overlay;

import sirocco.core.mesh.Mesh;

/**
 * Draws on an overlay in units that scale with the picture, so that one layout serves every size and DPI. A shape is
 * changed by the calls chained after it: {@code box(…).round(4).outline(1)}. Nothing here allocates.
 */
public final class Canvas {
    public static final float LEFT = 0;
    public static final float CENTRE = 0.5f;
    public static final float RIGHT = 1;

    /** The height of the picture in units. Small pictures get fewer, down to the least size, so that text stays legible. */
    private static final float DESIGN_HEIGHT = 720;

    private static final float LEAST_WIDTH = 960;
    private static final float LEAST_HEIGHT = 600;
    private static final int SHADOW = 0xa8000000;
    private static final int ELLIPSIS = '…';

    private final Overlay overlay;
    private Quad last = new Quad();
    private float scale = 1;
    private float opacity = 1;
    private boolean shadows;

    Canvas(Overlay overlay) {
        this.overlay = overlay;
    }

    /** Starts a layer at a multiple of the usual size, opaque, with or without shadows behind text and icons. */
    public void begin(float magnification, boolean withShadows) {
        float fitting = Math.min(overlay.width / LEAST_WIDTH, overlay.height / LEAST_HEIGHT);
        scale = Math.min(fitting, Math.max(1, overlay.height / DESIGN_HEIGHT)) * magnification;
        opacity = 1;
        shadows = withShadows;
    }

    /** Pixels to the unit. */
    public float scale() {
        return scale;
    }

    public float width() {
        return overlay.width / scale;
    }

    public float height() {
        return overlay.height / scale;
    }

    /** Fades all that is drawn from now on. */
    public void opacity(float value) {
        opacity = Math.max(0, Math.min(1, value));
    }

    /** The colour with its alpha multiplied. */
    public static int faded(int colour, float by) {
        return (Math.round((colour >>> 24) * Math.max(0, Math.min(1, by))) << 24) | (colour & 0xffffff);
    }

    /** A box by its top left corner, with its edges on whole pixels. */
    public Canvas box(float x, float y, float width, float height, int colour) {
        float across = wholePixels(width);
        float down = wholePixels(height);
        return add(Math.round(x * scale) + across / 2, Math.round(y * scale) + down / 2, across, down, colour);
    }

    /** A box by its middle, which moves and turns smoothly. */
    public Canvas shape(float x, float y, float width, float height, int colour) {
        return add(x * scale, y * scale, width * scale, height * scale, colour);
    }

    public Canvas disc(float x, float y, float radius, int colour) {
        return shape(x, y, 2 * radius, 2 * radius, colour).round(radius);
    }

    public Canvas line(float fromX, float fromY, float toX, float toY, float thickness, int colour) {
        float dx = toX - fromX;
        float dy = toY - fromY;
        return shape(fromX + dx / 2, fromY + dy / 2, (float) Math.sqrt(dx * dx + dy * dy), thickness, colour)
                .turn((float) Math.atan2(dy, dx));
    }

    /** A stencil by its middle and its height, border not counted. */
    public Canvas icon(Stencil icon, float x, float y, float height, int colour) {
        return icon(icon, x, y, height, 0, colour);
    }

    public Canvas icon(Stencil icon, float x, float y, float height, float rotation, int colour) {
        float size = height * scale / (icon.height() - 2 * Mask.SPREAD);
        if (shadows) {
            mask(icon, x * scale, y * scale, size, size, faded(SHADOW, (colour >>> 24) / 255f))
                    .turn(rotation)
                    .soften(size);
        }
        return mask(icon, x * scale, y * scale, size, size, colour).turn(rotation);
    }

    /** Shows a mesh in a box, in place of any other. The caller says how it is seen. */
    public ModelView model(Mesh mesh, float x, float y, float width, float height) {
        ModelView model = overlay.model;
        model.mesh = mesh;
        model.x = Math.round(x * scale);
        model.y = Math.round(y * scale);
        model.width = Math.max(1, Math.round(width * scale));
        model.height = Math.max(1, Math.round(height * scale));
        model.opacity = opacity;
        return model;
    }

    public static float iconWidth(Stencil icon, float height) {
        return height * (icon.width() - 2 * Mask.SPREAD) / (icon.height() - 2 * Mask.SPREAD);
    }

    public Canvas round(float radius) {
        last.radius = Math.min(radius * scale, Math.min(last.halfWidth, last.halfHeight));
        return this;
    }

    public Canvas outline(float thickness) {
        last.stroke = wholePixels(thickness);
        return this;
    }

    public Canvas turn(float radians) {
        last.rotation = radians;
        return this;
    }

    public Canvas slant(float lean) {
        last.slant = lean;
        return this;
    }

    public Canvas blur(float width) {
        last.blur = Math.max(1, width * scale);
        return this;
    }

    /** Keeps the sector between two bearings, in radians clockwise from straight up. */
    public Canvas sector(float from, float to) {
        last.sweep = (to - from) / 2;
        return turn((from + to) / 2);
    }

    public Canvas fadeRight(int colour) {
        last.fadesAcross = true;
        return fadeDown(colour);
    }

    public Canvas fadeDown(int colour) {
        last.farColour = faded(colour, opacity);
        return this;
    }

    /** Shows a stencil through the shape: its texel (x, y) in the middle, turned clockwise. */
    public Canvas through(Stencil stencil, float x, float y, float texelsPerUnit, float rotation) {
        last.mask = stencil;
        last.maskX = x;
        last.maskY = y;
        last.texelsAcross = texelsPerUnit / scale;
        last.texelsDown = texelsPerUnit / scale;
        last.maskRotation = rotation;
        return this;
    }

    /** Makes the mask's shape larger all round. */
    public Canvas thicken(float width) {
        last.grow = Math.max(1, width * scale);
        return this;
    }

    /** Draws a line of text with the middle of its capitals at {@code y}, and returns its width. */
    public float text(CharSequence text, TextStyle style, float x, float y, float align, int colour) {
        return text(text, style, x, y, align, colour, Float.MAX_VALUE);
    }

    /** The same, cut short with an ellipsis where it would take more than {@code room}. */
    public float text(CharSequence text, TextStyle style, float x, float y, float align, int colour, float room) {
        int end = text.length();
        float width = measure(text, 0, end, style);
        boolean cut = width > room;
        if (cut) {
            float dots = advance(style, 0, ELLIPSIS);
            end = fit(text, 0, style, room - dots);
            width = measure(text, 0, end, style) + dots;
        }
        write(text, 0, end, cut, style, x - width * align, y, colour);
        return width;
    }

    /** Draws part of a text from its left end. */
    public void span(CharSequence text, int from, int to, TextStyle style, float x, float y, int colour) {
        write(text, from, to, false, style, x, y, colour);
    }

    public float measure(CharSequence text, TextStyle style) {
        return measure(text, 0, text.length(), style);
    }

    public float measure(CharSequence text, int from, int to, TextStyle style) {
        float width = 0;
        int previous = 0;
        for (int i = from; i < to; i = after(text, i)) {
            int letter = letterAt(text, i, style);
            width += advance(style, previous, letter);
            previous = letter;
        }
        return Math.max(0, width - style.tracking() * style.size());
    }

    /** The end of the longest run of letters that starts at {@code from} and fits in {@code room}. */
    public int fit(CharSequence text, int from, TextStyle style, float room) {
        float width = 0;
        int previous = 0;
        for (int i = from; i < text.length(); i = after(text, i)) {
            int letter = letterAt(text, i, style);
            width += advance(style, previous, letter);
            if (width > room) {
                return i;
            }
            previous = letter;
        }
        return text.length();
    }

    private void write(CharSequence text, int from, int to, boolean cut, TextStyle style, float x, float y, int ink) {
        float baseline = Math.round((y + style.size() * Typeface.CAP_HEIGHT / 2) * scale);
        for (int layer = shadows ? 0 : 1; layer < 2; layer++) {
            boolean shadow = layer == 0;
            int colour = shadow ? faded(SHADOW, (ink >>> 24) / 255f) : ink;
            float pen = Math.round(x * scale);
            int previous = 0;
            for (int i = from; i < to; i = after(text, i)) {
                int letter = letterAt(text, i, style);
                pen += advance(style, previous, letter) * scale;
                glyph(letter, style, pen, baseline, colour, shadow);
                previous = letter;
            }
            if (cut) {
                glyph(ELLIPSIS, style, pen + advance(style, 0, ELLIPSIS) * scale, baseline, colour, shadow);
            }
        }
    }

    /** Draws the letter that leaves the pen at {@code end}. */
    private void glyph(int letter, TextStyle style, float end, float baseline, int colour, boolean shadow) {
        Glyph glyph = face(style).glyph(letter);
        if (glyph.width() == 0) {
            return;
        }
        float down = style.size() * scale / Typeface.EM;
        float across = down * style.stretch();
        float pen = end - advance(style, 0, letter) * scale;
        float x = pen + (glyph.left() + glyph.width() / 2f) * across;
        mask(glyph, x, baseline + (glyph.top() + glyph.height() / 2f) * down, across, down, colour);
        if (shadow) {
            soften(down);
        }
    }

    /** Turns the last mask into its shadow, as wide as the field allows. */
    private void soften(float pixelsPerTexel) {
        float reach = Math.min(Mask.SPREAD * pixelsPerTexel, 3 * scale);
        last.y += scale / 2;
        last.grow = reach * 0.4f;
        last.blur = Math.max(1, reach * 1.15f);
    }

    private Canvas mask(Mask mask, float x, float y, float across, float down, int colour) {
        add(x, y, mask.width() * across, mask.height() * down, colour);
        last.mask = mask;
        last.maskX = mask.width() / 2f;
        last.maskY = mask.height() / 2f;
        last.texelsAcross = 1 / across;
        last.texelsDown = 1 / down;
        return this;
    }

    private Canvas add(float x, float y, float width, float height, int colour) {
        last = overlay.quads.add();
        last.reset(x, y, width, height, faded(colour, opacity));
        return this;
    }

    private float wholePixels(float length) {
        return length <= 0 ? 0 : Math.max(1, Math.round(length * scale));
    }

    private float advance(TextStyle style, int previous, int letter) {
        Typeface face = face(style);
        float texels = face.kerning(previous, letter) + face.glyph(letter).advance();
        return (texels * style.stretch() / Typeface.EM + style.tracking()) * style.size();
    }

    private Typeface face(TextStyle style) {
        return style.bold() ? overlay.bold : overlay.regular;
    }

    private static int letterAt(CharSequence text, int index, TextStyle style) {
        int letter = Character.codePointAt(text, index);
        return style.capitals() ? Character.toUpperCase(letter) : letter;
    }

    private static int after(CharSequence text, int index) {
        return index + Character.charCount(Character.codePointAt(text, index));
    }
}
