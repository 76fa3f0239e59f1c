package sirocco.ui.widget;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.overlay.Canvas;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;

/** Does something when it is chosen. */
public final class Button extends Widget {
    /** How it is drawn. */
    public enum Look {
        /** A large word, as in the main menu. */
        ENTRY,
        /** The page's main deed. */
        PRIMARY,
        PLAIN,
        TAB,
        OPEN_TAB
    }

    private static final float ENTRY_HEIGHT = 42;

    private final Look look;
    private final Runnable deed;

    public Button(String label, Look look, Runnable deed) {
        super(label);
        this.look = look;
        this.deed = deed;
        height = look == Look.ENTRY ? ENTRY_HEIGHT : height;
    }

    boolean open() {
        return look == Look.OPEN_TAB;
    }

    @Override
    protected void activate() {
        deed.run();
    }

    @Override
    protected void draw(Canvas canvas, boolean focused) {
        switch (look) {
            case ENTRY -> entry(canvas, focused);
            case PRIMARY -> solid(canvas, focused, focused ? UiColours.TEXT : UiColours.SUN, UiColours.NIGHT);
            case PLAIN ->
                solid(
                        canvas,
                        focused,
                        focused ? UiColours.TEXT : faded(UiColours.TEXT, 0.12f),
                        focused ? UiColours.NIGHT : UiColours.TEXT);
            case TAB, OPEN_TAB -> tab(canvas, focused);
        }
    }

    private void entry(Canvas canvas, boolean focused) {
        if (focused) {
            canvas.box(x - PADDING, y, width, height, faded(UiColours.SUN, 0.3f))
                    .fadeRight(faded(UiColours.SUN, 0));
            canvas.box(x - PADDING, y, 3, height, UiColours.SUN);
        }
        canvas.text(label, Fonts.HEADING, x + 2, middle(), LEFT, focused ? UiColours.TEXT : UiColours.SOFT);
    }

    private void solid(Canvas canvas, boolean focused, int ground, int ink) {
        canvas.box(x, y, width, height, look == Look.PRIMARY ? UiColours.SUN : ground)
                .round(2);
        if (focused && look == Look.PRIMARY) {
            canvas.box(x - 3, y - 3, width + 6, height + 6, ground).round(4).outline(1.5f);
        }
        canvas.text(label, Fonts.LABEL, x + width / 2, middle(), CENTRE, ink, width - 8);
    }

    private void tab(Canvas canvas, boolean focused) {
        boolean open = open();
        if (focused) {
            canvas.box(x, y, width, height, faded(UiColours.TEXT, 0)).fadeDown(faded(UiColours.TEXT, 0.16f));
        }
        canvas.box(x, y + height - 2, width, 2, open ? UiColours.SUN : UiColours.RULE);
        canvas.text(
                label,
                Fonts.LABEL,
                x + width / 2,
                middle(),
                CENTRE,
                open ? UiColours.SUN : focused ? UiColours.TEXT : UiColours.SOFT,
                width);
    }
}
