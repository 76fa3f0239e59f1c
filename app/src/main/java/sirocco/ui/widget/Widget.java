package sirocco.ui.widget;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import org.jspecify.annotations.Nullable;
import sirocco.core.overlay.Canvas;
import sirocco.core.window.Stroke;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;

/** One thing on a form. The form gives it its place. */
public abstract class Widget {
    /** From a widget's edge to its text. */
    public static final float PADDING = 16;

    private static final float ROW_HEIGHT = 38;

    protected final String label;
    protected float x;
    protected float y;
    protected float width;
    protected float height = ROW_HEIGHT;

    /** The width that it asks for, or zero for a share of what its line has left. */
    float wanted;

    @Nullable
    Aside aside;

    boolean visible;

    protected Widget(String label) {
        this.label = label;
    }

    public final Widget wide(float units) {
        wanted = units;
        return this;
    }

    public final Widget beside(Aside shown) {
        aside = shown;
        return this;
    }

    public final Widget help(String text) {
        return beside(Aside.text(label, text));
    }

    protected abstract void draw(Canvas canvas, boolean focused);

    protected boolean focusable() {
        return true;
    }

    /** Enter, or the gamepad's A. */
    protected void activate() {}

    /** Left or right. Returns whether it has a value that they change. */
    protected boolean adjust(int step) {
        return false;
    }

    protected void click(float pointerX) {
        activate();
    }

    protected void drag(float pointerX) {}

    /** Is offered each stroke while it has the focus, and returns whether it used it. */
    protected boolean take(Stroke stroke) {
        return false;
    }

    /** Whether it is in use, so that the pointer does not take the focus away just by moving. */
    protected boolean engaged() {
        return false;
    }

    /** The focus has gone elsewhere. */
    protected void leave() {}

    protected final float middle() {
        return y + height / 2;
    }

    /** The ground of a row, lit while it has the focus. */
    protected final void drawGround(Canvas canvas, boolean focused) {
        canvas.box(x, y, width, height, faded(UiColours.NIGHT, 0.55f));
        canvas.box(x, y, width, height, faded(focused ? UiColours.SUN : UiColours.TEXT, focused ? 0.24f : 0.05f))
                .fadeRight(faded(focused ? UiColours.SUN : UiColours.TEXT, focused ? 0.07f : 0.04f));
        if (focused) {
            canvas.box(x, y, 3, height, UiColours.SUN);
        }
    }

    /** The same with the label at its left. */
    protected final void drawRow(Canvas canvas, boolean focused) {
        drawGround(canvas, focused);
        canvas.text(
                label,
                Fonts.BODY,
                x + PADDING,
                middle(),
                LEFT,
                focused ? UiColours.TEXT : UiColours.SOFT,
                valueLeft() - x - PADDING);
    }

    /** Where the value of a labelled row begins and ends. */
    protected final float valueLeft() {
        return x + width * 0.48f;
    }

    protected final float valueRight() {
        return x + width - PADDING;
    }

    final boolean holds(float pointerX, float pointerY) {
        return visible && pointerX >= x && pointerX < x + width && pointerY >= y && pointerY < y + height;
    }
}
