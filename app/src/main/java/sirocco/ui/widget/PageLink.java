package sirocco.ui.widget;

import static sirocco.core.overlay.Canvas.CENTRE;

import sirocco.core.overlay.Canvas;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;

/** A row whose value is chosen on a page of its own. */
public final class PageLink extends Widget {
    private final String value;
    private final Runnable open;

    public PageLink(String label, String value, Runnable open) {
        super(label);
        this.value = value;
        this.open = open;
    }

    @Override
    protected void activate() {
        open.run();
    }

    @Override
    protected void draw(Canvas canvas, boolean focused) {
        drawRow(canvas, focused);
        float room = valueRight() - valueLeft();
        canvas.box(valueLeft(), y + 6, room, height - 12, focused ? UiColours.SUN : UiColours.RULE)
                .round(2)
                .outline(1);
        canvas.text(value, Fonts.NAME, valueLeft() + room / 2, middle(), CENTRE, UiColours.TEXT, room - 52);
        canvas.icon(
                Icons.CHEVRON,
                valueRight() - 14,
                middle(),
                14,
                (float) Math.PI / 2,
                focused ? UiColours.SUN : UiColours.FAINT);
    }
}
