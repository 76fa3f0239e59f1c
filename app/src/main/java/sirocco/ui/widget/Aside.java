package sirocco.ui.widget;

import static sirocco.core.overlay.Canvas.LEFT;

import sirocco.core.overlay.Canvas;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** What is shown beside a form, about the widget that has the focus. */
@FunctionalInterface
public interface Aside {
    Aside NONE = (canvas, x, y, width) -> {};

    /** Draws from a top left corner down. */
    void draw(Canvas canvas, float x, float y, float width);

    static Aside text(String heading, String text) {
        return (canvas, x, y, width) -> {
            canvas.text(heading, Fonts.HEADING, x, y + 12, LEFT, UiColours.TEXT, width);
            canvas.box(x, y + 34, 36, 2, UiColours.SUN);
            UiElements.paragraph(canvas, text, Fonts.BODY, x, y + 58, width, UiColours.SOFT);
        };
    }
}
